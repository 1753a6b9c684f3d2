import { defineMessages } from '../../base/i18n/messages.ts';
import { ofSide } from '../../model/wording/russian.ts';

export const t = defineMessages({
  en: {
    handOut: 'Hand out',
    link: 'Link for the pupil',
    linkNote:
      'It opens as a lesson, without the engine or the answers. After a change, send it again.',
    tooLong:
      'This study is too long for a link. Send the lesson file: your pupil opens it in Wuzi’s library.',
    file: 'Lesson file',
    tryIt: 'Try it',
    print: 'Print a sheet',
    unanswered: (numbers: string): string =>
      `Chapters with no move to find, which are only shown: ${numbers}.`,
    asks: (side: string, moves: string): string =>
      `The pupil plays ${side} from here. Right: ${moves}.`,
    toFind: (count: number): string => `The main line asks for ${count} moves.`,
    asksNothing: 'No right move follows this position, so the pupil is only shown it.',
    startHere: 'Start from the board’s position',
    otherwise: 'Comment on any other move',
    howItWorks:
      'The main line is the answer, and so is a variation marked “!”. Other variations are wrong tries. Each is met with your comment on it.',

    makePuzzle: 'Make a puzzle',
    confirming: 'The solver is looking for a win, and for other first moves that win…',
    refused: {
      none: (side: string): string =>
        `${side} has no win by continuous threats here, and no other was found. This is no puzzle.`,
      unknown: (side: string): string =>
        `The solver could not prove a win for ${side}, so this cannot be a puzzle.`,
    },
    confirmed: (side: string, line: string): string => `Confirmed: ${side} wins by ${line}.`,
    noOther: 'No other first move was found to win.',
    othersWin: (moves: string): string => `Other first moves win too: ${moves}`,
    undecided: (moves: string): string => `These may win too, but could not be decided: ${moves}`,
    keepPuzzle: 'Keep as a puzzle',
    kept: 'It is among your own puzzles.',
    solveIt: 'Solve it',
    asChapter: 'Add as a chapter',
  },
  'zh-Hans': {
    handOut: '发给学生',
    link: '给学生的链接',
    linkNote: '打开后是一节课，没有引擎，也看不到答案。修改后请重新发送。',
    tooLong: '这个研究太长，无法放入链接。请发送课程文件，学生在 Wuzi 的棋谱库中打开即可。',
    file: '课程文件',
    tryIt: '试做',
    print: '打印习题',
    unanswered: (numbers) => `这些章节没有要找的着手，只作展示：${numbers}。`,
    asks: (side, moves) => `学生从这里开始，下${side}。正解：${moves}。`,
    toFind: (count) => `主线要找出 ${count} 手。`,
    asksNothing: '这个局面之后没有正解，只向学生展示。',
    startHere: '从棋盘上的局面开始',
    otherwise: '对其他着手的评语',
    howItWorks:
      '主线是答案，标有“!”的变化也是。其余变化是错误的尝试。学生每下一手，都会看到你对它的注释。',

    makePuzzle: '制成习题',
    confirming: '正在寻找必胜，以及其他能赢的第一手…',
    refused: {
      none: (side) => `${side}在这里没有连续进攻的必胜，也没有找到其他胜法，不能制成习题。`,
      unknown: (side) => `未能证明${side}必胜，不能制成习题。`,
    },
    confirmed: (side, line) => `已确认：${side}以 ${line} 获胜。`,
    noOther: '没有找到其他能赢的第一手。',
    othersWin: (moves) => `其他第一手也能赢：${moves}`,
    undecided: (moves) => `这些着手也可能赢，但未能判定：${moves}`,
    keepPuzzle: '存为习题',
    kept: '已放入你自己的习题。',
    solveIt: '去做题',
    asChapter: '添加为章节',
  },
  'zh-Hant': {
    handOut: '發給學生',
    link: '給學生的連結',
    linkNote: '開啟後是一堂課，沒有引擎，也看不到答案。修改後請重新傳送。',
    tooLong: '這個研究太長，無法放入連結。請傳送課程檔案，學生在 Wuzi 的棋譜庫中開啟即可。',
    file: '課程檔案',
    tryIt: '試做',
    print: '列印習題',
    unanswered: (numbers) => `這些章節沒有要找的著手，只作展示：${numbers}。`,
    asks: (side, moves) => `學生從這裡開始，下${side}。正解：${moves}。`,
    toFind: (count) => `主線要找出 ${count} 手。`,
    asksNothing: '這個局面之後沒有正解，只向學生展示。',
    startHere: '從棋盤上的局面開始',
    otherwise: '對其他著手的評語',
    howItWorks:
      '主線是答案，標有「!」的變化也是。其餘變化是錯誤的嘗試。學生每下一手，都會看到你對它的註解。',

    makePuzzle: '製成習題',
    confirming: '正在尋找必勝，以及其他能贏的第一手…',
    refused: {
      none: (side) => `${side}在這裡沒有連續進攻的必勝，也沒有找到其他勝法，不能製成習題。`,
      unknown: (side) => `未能證明${side}必勝，不能製成習題。`,
    },
    confirmed: (side, line) => `已確認：${side}以 ${line} 獲勝。`,
    noOther: '沒有找到其他能贏的第一手。',
    othersWin: (moves) => `其他第一手也能贏：${moves}`,
    undecided: (moves) => `這些著手也可能贏，但未能判定：${moves}`,
    keepPuzzle: '存為習題',
    kept: '已放入你自己的習題。',
    solveIt: '去做題',
    asChapter: '新增為章節',
  },
  ja: {
    handOut: '配布',
    link: '生徒用のリンク',
    linkNote: 'エンジンも答えも出ないレッスンとして開きます。変更したら送り直してください。',
    tooLong:
      'この研究は長すぎてリンクにできません。レッスンのファイルを送り、Wuziの「棋譜」で開いてもらってください。',
    file: 'レッスンのファイル',
    tryIt: '試す',
    print: 'プリントを印刷',
    unanswered: (numbers) => `答えの手がなく、見せるだけの章：${numbers}。`,
    asks: (side, moves) => `生徒はここから${side}を持ちます。正解：${moves}。`,
    toFind: (count) => `本譜で答える手は${count}手です。`,
    asksNothing: 'この局面には正解の手がないため、見せるだけになります。',
    startHere: '盤上の局面から始める',
    otherwise: 'そのほかの手へのコメント',
    howItWorks:
      '本譜と「!」の付いた変化が正解で、ほかの変化は不正解です。どの手にも、書いておいたコメントが表示されます。',

    makePuzzle: '問題にする',
    confirming: '勝ちと、ほかに勝てる初手を探しています…',
    refused: {
      none: (side) => `${side}に追い詰めはなく、ほかの勝ちも見つかりません。問題にはできません。`,
      unknown: (side) => `${side}の勝ちを証明できなかったため、問題にはできません。`,
    },
    confirmed: (side, line) => `確認しました：${side}は${line}で勝ちです。`,
    noOther: 'ほかに勝てる初手は見つかりませんでした。',
    othersWin: (moves) => `ほかの初手でも勝てます：${moves}`,
    undecided: (moves) => `勝てるかどうか判定できなかった手：${moves}`,
    keepPuzzle: '問題として保存',
    kept: '自分の問題に入りました。',
    solveIt: '解く',
    asChapter: '章として追加',
  },
  ru: {
    handOut: 'Ученикам',
    link: 'Ссылка для ученика',
    linkNote: 'Она откроется как урок, без движка и ответов. После правок отправьте её заново.',
    tooLong:
      'Для ссылки это слишком много. Отправьте файл урока: ученик откроет его в архиве Wuzi.',
    file: 'Файл урока',
    tryIt: 'Попробовать',
    print: 'Лист для печати',
    unanswered: (numbers) => `Главы, где нечего решать, будут только показаны: ${numbers}.`,
    asks: (side, moves) => `Ученик играет отсюда за ${ofSide(side)}. Верно: ${moves}.`,
    toFind: (count) => `Нужно найти ходов в главном варианте: ${count}.`,
    asksNothing: 'За этой позицией нет верного хода, поэтому ученик её только увидит.',
    startHere: 'Начать с позиции на доске',
    otherwise: 'Комментарий к любому другому ходу',
    howItWorks:
      'Ответ — главный вариант и варианты со знаком «!». Остальные варианты — ошибки. На каждый ход ученик увидит ваш комментарий.',

    makePuzzle: 'Сделать задачу',
    confirming: 'Идёт поиск выигрыша и других выигрывающих первых ходов…',
    refused: {
      none: (side) =>
        `У ${ofSide(side)} нет выигрыша на угрозах, и другого не найдено. Задачи здесь нет.`,
      unknown: (side) =>
        `Выигрыш ${ofSide(side)} доказать не удалось, поэтому задачи не получится.`,
    },
    confirmed: (side, line) => `Проверено: ${side.toLowerCase()} выигрывают ходами ${line}.`,
    noOther: 'Других выигрывающих первых ходов не найдено.',
    othersWin: (moves) => `Другие первые ходы тоже выигрывают: ${moves}`,
    undecided: (moves) => `Возможно, выигрывают и эти, но доказать не удалось: ${moves}`,
    keepPuzzle: 'Сохранить задачу',
    kept: 'Она среди ваших задач.',
    solveIt: 'Решать',
    asChapter: 'Добавить главой',
  },
});
