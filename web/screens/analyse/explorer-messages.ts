import { defineMessages } from '../../base/i18n/messages.ts';

export const t = defineMessages({
  en: {
    exploring: 'Looking through your files…',
    explorerNote:
      'Open games or a library, and the moves that they play from any position show here.',
    otherRules: (count: string): string =>
      `Games under other rules, which are left out: ${count}. The Board tab changes the rule.`,
    moreGames: 'More games',
    noResult: 'No result',
    notInFiles: 'None of your files reaches this position.',
    move: 'Move',
    games: 'Games',
    results: 'Black · draw · White',
    result: { black: 'Black won', draw: 'Drawn', white: 'White won' },
  },
  'zh-Hans': {
    exploring: '正在查找你的文件…',
    explorerNote: '打开对局或棋谱库文件后，这里会显示其中任一局面的后续着法。',
    otherRules: (count) => `另有 ${count} 局使用其他规则，未计入。可在“棋盘”面板中更改规则。`,
    moreGames: '更多对局',
    noResult: '结果未知',
    notInFiles: '你的文件中没有出现这个局面。',
    move: '着点',
    games: '局数',
    results: '黑胜 · 和 · 白胜',
    result: { black: '黑胜', draw: '和棋', white: '白胜' },
  },
  'zh-Hant': {
    exploring: '正在尋找你的檔案…',
    explorerNote: '開啟對局或棋譜庫檔案後，這裡會顯示其中任一局面的後續著法。',
    otherRules: (count) => `另有 ${count} 局使用其他規則，未計入。可在「棋盤」面板中更改規則。`,
    moreGames: '更多對局',
    noResult: '結果未知',
    notInFiles: '你的檔案中沒有出現這個局面。',
    move: '著點',
    games: '局數',
    results: '黑勝 · 和 · 白勝',
    result: { black: '黑勝', draw: '和棋', white: '白勝' },
  },
  ja: {
    exploring: 'ファイルを検索中…',
    explorerNote: '棋譜や定石ファイルを開くと、各局面で打たれた手がここに表示されます。',
    otherRules: (count) =>
      `ルールの違う${count}局は除いています。ルールは「盤」タブで変更できます。`,
    moreGames: 'さらに表示',
    noResult: '結果不明',
    notInFiles: 'この局面を含むファイルはありません。',
    move: '着手',
    games: '局数',
    results: '黒勝・満局・白勝',
    result: { black: '黒の勝ち', draw: '引き分け', white: '白の勝ち' },
  },
  ru: {
    exploring: 'Поиск в ваших файлах…',
    explorerNote:
      'Откройте партии или дебютную библиотеку, и здесь появятся ходы, сыгранные в каждой позиции.',
    otherRules: (count) =>
      `Не учтены партии по другим правилам: ${count}. Правила меняются на вкладке «Доска».`,
    moreGames: 'Ещё партии',
    noResult: 'Без результата',
    notInFiles: 'В ваших файлах нет этой позиции.',
    move: 'Ход',
    games: 'Партии',
    results: 'Чёрные · ничья · белые',
    result: { black: 'Победа чёрных', draw: 'Ничья', white: 'Победа белых' },
  },
});
