import * as limits from '../../../lib/records/limits.ts';
import { PART_NAMES, type Part } from '../../../lib/records/losses.ts';
import { ERROR_SENTENCES, WARNING_SENTENCES } from '../../../lib/records/problems.ts';
import { MAX_SIZE, MIN_SIZE } from '../../../lib/rules/position.ts';
import { defineMessages } from '../../base/i18n/messages.ts';
import { formatNumber } from '../../base/i18n/format.ts';

type Places = readonly { unit: string; number: number }[];

/** Such as `Game 2, move 21`. */
function listPlaces(places: Places): string {
  const list = places.map(({ unit, number }) => `${unit} ${number}`).join(', ');
  return list[0].toUpperCase() + list.slice(1);
}

export const t = defineMessages({
  en: {
    sentences: { ...ERROR_SENTENCES, ...WARNING_SENTENCES },
    units: { game: 'game', move: 'move', line: 'line', column: 'column', byte: 'byte' },
    place: (places: Places): string => `${listPlaces(places)}: `,
    parts: PART_NAMES as Record<Part, string>,
  },
  'zh-Hans': {
    sentences: {
      empty: () => '文件是空的。',
      'too-large': () => `文件超过 ${limits.MAX_FILE_MB} MB。`,
      'too-many-games': () => `文件中的对局超过 ${limits.MAX_GAMES} 局。`,
      'too-many-nodes': () =>
        `单局超过 ${limits.MAX_NODES} 个节点，或总共超过 ${limits.MAX_NODES_IN_FILE} 个。`,
      'expands-too-far': () => '相对于文件的大小，其中的矩形区域或重复引用的名称太多。',
      'too-deep': () => `一条变化超过 ${limits.MAX_DEPTH} 层。`,
      'too-many-lines': () => `文件超过 ${limits.MAX_LINES} 行。`,
      'text-too-long': () => `一条注释或名称超过 ${limits.MAX_TEXT_LENGTH} 个字符。`,
      'line-too-long': () => `该行超过 ${limits.MAX_LINE_LENGTH} 个字符。`,
      'unknown-format': () =>
        '这不是 psq、SGF、lib 等可识别的棋谱，也不是着手列表、对局表格或文字棋盘。',
      'no-moves': (found) => `没有找到着手：“${found}”含有其他文字，被视为标题。`,
      'no-games': () => '文件中没有对局。',
      'bad-size': (found) => `棋盘须在 ${MIN_SIZE} 路到 ${MAX_SIZE} 路之间，而不是“${found}”。`,
      'bad-charset': (found) => `无法识别字符集“${found}”。`,
      'cut-short': () => '从这里开始的内容尚未结束，文件就中断了。',
      unexpected: (found) => `“${found}”不应出现在这里。`,
      'bad-xml': (found) => `XML 已损坏（${found}）。`,
      ambiguous: (found) =>
        `无法判断“${found}”是着手还是标题的一部分：请把标题单独放一行，或在标题后加冒号。`,
      'odd-count': () => '开局由成对的数字组成，而这一行的数字个数是奇数。',
      'newer-version': (found) => `版本 ${found} 太新，无法读取。`,
      'bad-link': () => '链接已损坏或不完整。',
      'link-too-long': () => '棋谱太大，无法放入链接，请以文件分享。',
      'does-not-fit': (found) => `该格式只适用于 15×15，放不下 ${found}。`,
      'off-board': (found) => `${found} 不在棋盘上，该变化到此为止。`,
      occupied: (found) => `${found} 已有棋子，该变化到此为止。`,
      'bad-note': (found) => `${found} 不在棋盘上，已略去。`,
      'zero-based': () => '坐标中出现了 0，文件可能从 0 起算，而 psq 从 1 起算。',
      'not-square': (found) => `${found} 的棋盘已扩为正方形。`,
      title: (found) => `该行被视为标题，因此“${found}”不算着手。`,
      'not-moves': (found) => `“${found}”不是着手，已保留为注释。`,
      aside: (found) => `“${found}”已保留为注释，未计入着手。`,
      'out-of-step': (found) => `“${found}”与前面的着手对不上。已按顺序读取，黑白交替。`,
      backup: () => '这是备份文件，请在棋谱库中使用“恢复”。',
      workbook: () => '这是办公文档：请把表格另存为 CSV，或直接粘贴各行。',
      'inner-archive': () => '嵌套的压缩包或 tar 文件须先解压。',
      'bad-archive': () => '压缩包已损坏、已加密，或使用了 deflate 以外的压缩方式。',
      'archive-too-large': () =>
        `压缩包解压后超过 ${limits.MAX_FILE_MB} MB 或 ${limits.MAX_FILES_IN_ARCHIVE} 个文件。`,
      'gzip-too-large': () => `压缩包解压后超过 ${limits.MAX_FILE_MB} MB，或者不完整。`,
      'bad-json': (found) => `JSON 已损坏（${found}）。`,
      'json-shape': () => '这段 JSON 不是可识别的对局或习题，可识别的写法如 {"moves": "h8 i9"}。',
      'json-too-large': () =>
        `JSON 超过 ${limits.MAX_JSON_VALUES} 个值，或嵌套超过 ${limits.MAX_JSON_DEPTH} 层。`,
      'bad-quotes': () => '这一行的引号没有闭合，或位置不对。',
      'bad-diagram': () => '文字棋盘中有一行缺失、编号有误、长度不同或含有无法识别的符号。',
      'bad-stone': (found) => `${found} 的棋子不在棋盘上，或重复出现。`,
      'unknown-link': () =>
        '只能读取含有着手的本站、gomocalc 和 renju-note 链接，不会下载任何内容。',
      'cannot-set-up': () => '该格式只能保存着手，而这个局面无法这样走出：请使用 SGF。',
      skipped: () => '这一部分已略去。',
      undecodable: (found) => `部分字节不是 ${found} 文本，显示为 �。可以试试其他字符集。`,
      'unknown-rule': (found) => `无法识别规则“${found}”。`,
      'side-unknown': () => '无法确定轮到哪一方，暂按棋子较少的一方先走。',
      'part-of-board': () => '图中只有棋盘的一部分，其余视为空位。',
      'counted-from-corner': (found) => `${found} 这样的数字被视为从左上角以 0 起算的列和行。`,
      'numbered-points': (found) => `各行被视为同一局，${found} 是从左上角以 0 起算的列和行。`,
      unclosed: (found) => `“${found}”被视为文字：它前面可能少了一个 ]。`,
      'game-per-line': () => '每行被视为一局。若是同一局，请连成一行或给着手编号。',
      'wrong-count': (found) => `文件声明有 ${found} 手，与实际不符。`,
      'left-out': (found) => `“${found}”不属于任何对局，已略去。`,
    },
    units: { game: '局', move: '手', line: '行', column: '列', byte: '字节' },
    place: (places) => `${places.map(({ unit, number }) => `第 ${number} ${unit}`).join('')}：`,
    parts: {
      games: '多局棋',
      variations: '变化',
      'set-up': '摆放的棋子（会改写为着手）',
      order: '摆放的棋子与着手并存（只给出一个局面）',
      text: 'RenLib 无法显示的文字',
      passes: '停着及其后的着手',
      turns: '同一方连下两手',
      comments: '注释',
      labels: '标注',
      marks: '记号',
      times: '每手用时',
      players: '棋手姓名',
      result: '结果',
      details: '其他信息',
      rule: '规则',
      size: '棋盘大小',
    },
  },
  'zh-Hant': {
    sentences: {
      empty: () => '檔案是空的。',
      'too-large': () => `檔案超過 ${limits.MAX_FILE_MB} MB。`,
      'too-many-games': () => `檔案中的對局超過 ${limits.MAX_GAMES} 局。`,
      'too-many-nodes': () =>
        `單局超過 ${limits.MAX_NODES} 個節點，或總共超過 ${limits.MAX_NODES_IN_FILE} 個。`,
      'expands-too-far': () => '相對於檔案的大小，其中的矩形區域或重複引用的名稱太多。',
      'too-deep': () => `一條變化超過 ${limits.MAX_DEPTH} 層。`,
      'too-many-lines': () => `檔案超過 ${limits.MAX_LINES} 行。`,
      'text-too-long': () => `一條註解或名稱超過 ${limits.MAX_TEXT_LENGTH} 個字元。`,
      'line-too-long': () => `該行超過 ${limits.MAX_LINE_LENGTH} 個字元。`,
      'unknown-format': () =>
        '這不是 psq、SGF、lib 等可識別的棋譜，也不是著手列表、對局表格或文字棋盤。',
      'no-moves': (found) => `沒有找到著手：「${found}」含有其他文字，被視為標題。`,
      'no-games': () => '檔案中沒有對局。',
      'bad-size': (found) => `棋盤須在 ${MIN_SIZE} 路到 ${MAX_SIZE} 路之間，而不是「${found}」。`,
      'bad-charset': (found) => `無法識別字元集「${found}」。`,
      'cut-short': () => '從這裡開始的內容尚未結束，檔案就中斷了。',
      unexpected: (found) => `「${found}」不應出現在這裡。`,
      'bad-xml': (found) => `XML 已損壞（${found}）。`,
      ambiguous: (found) =>
        `無法判斷「${found}」是著手還是標題的一部分：請把標題單獨放一行，或在標題後加冒號。`,
      'odd-count': () => '開局由成對的數字組成，而這一行的數字個數是奇數。',
      'newer-version': (found) => `版本 ${found} 太新，無法讀取。`,
      'bad-link': () => '連結已損壞或不完整。',
      'link-too-long': () => '棋譜太大，無法放入連結，請以檔案分享。',
      'does-not-fit': (found) => `該格式只適用於 15×15，放不下 ${found}。`,
      'off-board': (found) => `${found} 不在棋盤上，該變化到此為止。`,
      occupied: (found) => `${found} 已有棋子，該變化到此為止。`,
      'bad-note': (found) => `${found} 不在棋盤上，已略去。`,
      'zero-based': () => '座標中出現了 0，檔案可能從 0 起算，而 psq 從 1 起算。',
      'not-square': (found) => `${found} 的棋盤已擴為正方形。`,
      title: (found) => `該行被視為標題，因此「${found}」不算著手。`,
      'not-moves': (found) => `「${found}」不是著手，已保留為註解。`,
      aside: (found) => `「${found}」已保留為註解，未計入著手。`,
      'out-of-step': (found) => `「${found}」與前面的著手對不上。已依序讀取，黑白交替。`,
      backup: () => '這是備份檔案，請在棋譜庫中使用「還原」。',
      workbook: () => '這是辦公文件：請把表格另存為 CSV，或直接貼上各列。',
      'inner-archive': () => '巢狀的壓縮檔或 tar 檔案須先解壓縮。',
      'bad-archive': () => '壓縮檔已損壞、已加密，或使用了 deflate 以外的壓縮方式。',
      'archive-too-large': () =>
        `壓縮檔解開後超過 ${limits.MAX_FILE_MB} MB 或 ${limits.MAX_FILES_IN_ARCHIVE} 個檔案。`,
      'gzip-too-large': () => `壓縮檔解開後超過 ${limits.MAX_FILE_MB} MB，或者不完整。`,
      'bad-json': (found) => `JSON 已損壞（${found}）。`,
      'json-shape': () => '這段 JSON 不是可識別的對局或習題，可識別的寫法如 {"moves": "h8 i9"}。',
      'json-too-large': () =>
        `JSON 超過 ${limits.MAX_JSON_VALUES} 個值，或巢狀超過 ${limits.MAX_JSON_DEPTH} 層。`,
      'bad-quotes': () => '這一行的引號沒有閉合，或位置不對。',
      'bad-diagram': () => '文字棋盤中有一行缺漏、編號有誤、長度不同或含有無法識別的符號。',
      'bad-stone': (found) => `${found} 的棋子不在棋盤上，或重複出現。`,
      'unknown-link': () =>
        '只能讀取含有著手的本站、gomocalc 和 renju-note 連結，不會下載任何內容。',
      'cannot-set-up': () => '該格式只能儲存著手，而這個局面無法這樣走出：請使用 SGF。',
      skipped: () => '這一部分已略去。',
      undecodable: (found) => `部分位元組不是 ${found} 文字，顯示為 �。可以試試其他字元集。`,
      'unknown-rule': (found) => `無法識別規則「${found}」。`,
      'side-unknown': () => '無法確定輪到哪一方，暫按棋子較少的一方先走。',
      'part-of-board': () => '圖中只有棋盤的一部分，其餘視為空位。',
      'counted-from-corner': (found) => `${found} 這樣的數字被視為從左上角以 0 起算的橫、縱座標。`,
      'numbered-points': (found) => `各行被視為同一局，${found} 是從左上角以 0 起算的橫、縱座標。`,
      unclosed: (found) => `「${found}」被視為文字：它前面可能少了一個 ]。`,
      'game-per-line': () => '每行被視為一局。若是同一局，請連成一行或為著手編號。',
      'wrong-count': (found) => `檔案宣告有 ${found} 手，與實際不符。`,
      'left-out': (found) => `「${found}」不屬於任何對局，已略去。`,
    },
    units: { game: '局', move: '手', line: '行', column: '欄', byte: '位元組' },
    place: (places) => `${places.map(({ unit, number }) => `第 ${number} ${unit}`).join('')}：`,
    parts: {
      games: '多局棋',
      variations: '變化',
      'set-up': '擺放的棋子（會改寫為著手）',
      order: '擺放的棋子與著手並存（只給出一個局面）',
      text: 'RenLib 無法顯示的文字',
      passes: '停著及其後的著手',
      turns: '同一方連下兩手',
      comments: '註解',
      labels: '標註',
      marks: '記號',
      times: '每手用時',
      players: '棋手姓名',
      result: '結果',
      details: '其他資訊',
      rule: '規則',
      size: '棋盤大小',
    },
  },
  ja: {
    sentences: {
      empty: () => 'ファイルが空です。',
      'too-large': () => `ファイルが${limits.MAX_FILE_MB} MBを超えています。`,
      'too-many-games': () => `対局数が${formatNumber(limits.MAX_GAMES)}局を超えています。`,
      'too-many-nodes': () =>
        `ノード、印、石の数が、1局で${formatNumber(limits.MAX_NODES)}個、または全体で${formatNumber(limits.MAX_NODES_IN_FILE)}個を超えています。`,
      'expands-too-far': () => 'ファイルの大きさに対して、矩形範囲や繰り返される名前が多すぎます。',
      'too-deep': () => `変化の深さが${formatNumber(limits.MAX_DEPTH)}を超えています。`,
      'too-many-lines': () => `ファイルが${formatNumber(limits.MAX_LINES)}行を超えています。`,
      'line-too-long': () => `この行は${formatNumber(limits.MAX_LINE_LENGTH)}文字を超えています。`,
      'text-too-long': () =>
        `コメントか名前が${formatNumber(limits.MAX_TEXT_LENGTH)}文字を超えています。`,
      'unknown-format': () =>
        'psq、SGF、libなどの棋譜としても、手順、対局の表、文字の盤面図としても読めません。',
      'no-moves': (found) =>
        `着手が見つかりません。「${found}」はほかの語を含むため、タイトルとみなしました。`,
      backup: () => 'これはバックアップです。棋譜の画面で「復元」を使ってください。',
      workbook: () => 'これはオフィス文書です。表をCSVで保存するか、行を貼り付けてください。',
      'inner-archive': () => '入れ子の圧縮ファイルやtarファイルは、先に展開してください。',
      'bad-archive': () =>
        '圧縮ファイルが壊れているか、暗号化されているか、deflate以外の方式で圧縮されています。',
      'archive-too-large': () =>
        `展開すると${limits.MAX_FILE_MB} MBまたは${formatNumber(limits.MAX_FILES_IN_ARCHIVE)}ファイルを超えます。`,
      'gzip-too-large': () =>
        `展開すると${limits.MAX_FILE_MB} MBを超えるか、ファイルが途中で切れています。`,
      'bad-json': (found) => `JSONが壊れています（${found}）。`,
      'json-shape': () => 'このJSONは、{"moves": "h8 i9"}のような対局や問題の形ではありません。',
      'json-too-large': () =>
        `JSONの値が${formatNumber(limits.MAX_JSON_VALUES)}個を超えているか、入れ子が${limits.MAX_JSON_DEPTH}段を超えています。`,
      'bad-quotes': () => 'この行の引用符が閉じていないか、位置が正しくありません。',
      'bad-diagram': () => '盤面図に、行の欠落、番号や長さの違い、または不明な記号があります。',
      'bad-stone': (found) => `${found}の石は盤の外にあるか、重複しています。`,
      'unknown-link': () =>
        '読めるのは、手順を含むWuzi、gomocalc、renju-noteのリンクだけです。ダウンロードは行いません。',
      'no-games': () => 'ファイルに対局がありません。',
      'bad-size': (found) => `盤は${MIN_SIZE}〜${MAX_SIZE}路に限ります。「${found}」は使えません。`,
      'bad-charset': (found) => `「${found}」は不明な文字コードです。`,
      'cut-short': () => 'ここから始まる内容の途中で、ファイルが終わっています。',
      unexpected: (found) => `「${found}」はここには書けません。`,
      'bad-xml': (found) => `XMLが壊れています（${found}）。`,
      ambiguous: (found) =>
        `「${found}」が着手かタイトルの一部か判断できません。タイトルを別の行にするか、末尾にコロンを付けてください。`,
      'odd-count': () => '開局は2つ1組の数で書きますが、個数が奇数です。',
      'newer-version': (found) => `バージョン${found}は新しすぎて読めません。`,
      'bad-link': () => 'リンクが壊れているか、途中で切れています。',
      'link-too-long': () => '棋譜が大きすぎてリンクにできません。ファイルで共有してください。',
      'does-not-fit': (found) => `この形式は15×15用で、${found}はありません。`,
      'cannot-set-up': () =>
        'この形式は手順しか保存できず、この局面には到達できません。SGFを使ってください。',
      'off-board': (found) => `${found}は盤の外なので、手順はその手前までです。`,
      occupied: (found) => `${found}にはすでに石があるので、手順はその手前までです。`,
      'bad-note': (found) => `${found}は盤の外なので省きました。`,
      'zero-based': () =>
        '座標に0があります。psqは1から数えますが、このファイルは0から数えているかもしれません。',
      'not-square': (found) => `${found}の盤を正方形に広げました。`,
      title: (found) => `この行はタイトルとみなしたため、「${found}」は着手に含みません。`,
      'not-moves': (found) => `「${found}」は着手ではないので、コメントとして残しました。`,
      aside: (found) => `「${found}」は着手とせず、コメントとして残しました。`,
      'out-of-step': (found) =>
        `「${found}」は前の手順と合いません。書かれた順に、黒白交互として読みました。`,
      'game-per-line': () =>
        '1行を1局として読みました。全体で1局なら、1行にまとめるか手数を付けてください。',
      'wrong-count': (found) => `ファイルには${found}手とありますが、実際の手数と違います。`,
      'left-out': (found) => `「${found}」は対局の一部ではないので省きました。`,
      skipped: () => 'この部分は省きました。',
      undecodable: (found) =>
        `${found}として読めないバイトを�で表示しています。別の文字コードが合うかもしれません。`,
      'unknown-rule': (found) => `「${found}」は不明なルールです。`,
      'side-unknown': () => '手番が不明なため、石の少ない側の手番としました。',
      'part-of-board': () => '盤の一部だけが描かれています。残りは空点としました。',
      'counted-from-corner': (found) =>
        `${found}のような数は、左上の0から数えた列と行として読みました。`,
      'numbered-points': (found) =>
        `全体を1局とし、${found}を左上の0から数えた列と行として読みました。`,
      unclosed: (found) =>
        `「${found}」は文章として読みました。手前の ] が抜けているかもしれません。`,
    },
    units: { game: '局', move: '手', line: '行', column: '文字', byte: 'バイト' },
    place: (places) => `${places.map(({ unit, number }) => `${number}${unit}目`).join('、')}：`,
    parts: {
      games: '複数の対局',
      variations: '変化',
      'set-up': '配置した石（着手に変わります）',
      order: '配置した石と着手の併用（1つの局面になります）',
      passes: 'パスとその後の手',
      turns: '同じ側の連続した着手',
      comments: 'コメント',
      labels: 'ラベル',
      marks: '印',
      times: '消費時間',
      players: '対局者名',
      result: '結果',
      details: 'その他の情報',
      rule: 'ルール',
      size: '盤の大きさ',
      text: 'RenLibで表示できない文字',
    },
  },
  ru: {
    sentences: {
      empty: () => 'Файл пуст.',
      'too-large': () => `Файл больше ${limits.MAX_FILE_MB} МБ.`,
      'too-many-games': () => `В файле больше ${formatNumber(limits.MAX_GAMES)} партий.`,
      'too-many-nodes': () =>
        `В файле больше ${formatNumber(limits.MAX_NODES)} узлов, меток и камней в одной партии или больше ${formatNumber(limits.MAX_NODES_IN_FILE)} всего.`,
      'expands-too-far': () =>
        'Для файла такого размера в нём слишком много прямоугольных областей или повторов имён.',
      'too-deep': () => `Вариант глубже ${formatNumber(limits.MAX_DEPTH)} уровней.`,
      'too-many-lines': () => `В файле больше ${formatNumber(limits.MAX_LINES)} строк.`,
      'line-too-long': () => `Строка длиннее ${formatNumber(limits.MAX_LINE_LENGTH)} символов.`,
      'text-too-long': () =>
        `Комментарий или имя длиннее ${formatNumber(limits.MAX_TEXT_LENGTH)} символов.`,
      'unknown-format': () =>
        'Это не psq, SGF, lib или другая известная Wuzi запись, не список ходов, не таблица партий и не диаграмма.',
      'no-moves': (found) =>
        `Ходы не найдены: в «${found}» есть другие слова, поэтому это считается заголовком.`,
      backup: () => 'Это резервная копия: нажмите «Восстановить» в архиве.',
      workbook: () => 'Это офисный документ: сохраните таблицу как CSV или вставьте её строки.',
      'inner-archive': () => 'Вложенный архив или файл tar нужно сначала распаковать.',
      'bad-archive': () => 'Архив повреждён, зашифрован или сжат не методом deflate.',
      'archive-too-large': () =>
        `В распакованном архиве больше ${limits.MAX_FILE_MB} МБ или больше ${formatNumber(limits.MAX_FILES_IN_ARCHIVE)} файлов.`,
      'gzip-too-large': () => `Архив обрезан или после распаковки больше ${limits.MAX_FILE_MB} МБ.`,
      'bad-json': (found) => `JSON повреждён (${found}).`,
      'json-shape': () =>
        'Этот JSON — не партия и не задача в известном Wuzi виде, например {"moves": "h8 i9"}.',
      'json-too-large': () =>
        `В JSON больше ${formatNumber(limits.MAX_JSON_VALUES)} значений или глубина вложенности больше ${limits.MAX_JSON_DEPTH}.`,
      'bad-quotes': () => 'Кавычка в этой строке не закрыта или стоит не на месте.',
      'bad-diagram': () =>
        'В диаграмме есть строка, которая пропущена, неверно пронумерована, отличается длиной или содержит неизвестный знак.',
      'bad-stone': (found) => `Камень на ${found} стоит вне доски или указан дважды.`,
      'unknown-link': () =>
        'Wuzi читает только ссылки с ходами — свои, gomocalc и renju-note — и ничего не скачивает.',
      'no-games': () => 'В файле нет партий.',
      'bad-size': (found) =>
        `На доске должно быть от ${MIN_SIZE} до ${MAX_SIZE} линий, а не «${found}».`,
      'bad-charset': (found) => `Кодировка «${found}» неизвестна.`,
      'cut-short': () => 'Файл обрывается, а начатое здесь не закончено.',
      unexpected: (found) => `Здесь не должно быть «${found}».`,
      'bad-xml': (found) => `XML повреждён (${found}).`,
      ambiguous: (found) =>
        `Неясно, «${found}» — ход или часть заголовка. Вынесите заголовок в отдельную строку или поставьте после него двоеточие.`,
      'odd-count': () => 'Дебют записывается парами чисел, а здесь их нечётное количество.',
      'newer-version': (found) => `Версия ${found} слишком новая для Wuzi.`,
      'bad-link': () => 'Ссылка повреждена или обрезана.',
      'link-too-long': () => 'Партия слишком велика для ссылки: поделитесь файлом.',
      'does-not-fit': (found) => `Этот формат — для доски 15×15, на ней нет ${found}.`,
      'cannot-set-up': () =>
        'Этот формат хранит только ходы, а ими такую позицию не получить: выберите SGF.',
      'off-board': (found) => `Пункта ${found} нет на доске, поэтому вариант обрывается перед ним.`,
      occupied: (found) => `Пункт ${found} уже занят, поэтому вариант обрывается перед ним.`,
      'bad-note': (found) => `Пункта ${found} нет на доске, он пропущен.`,
      'zero-based': () =>
        'В координатах есть 0: возможно, файл считает с нуля, хотя в psq считают с единицы.',
      'not-square': (found) => `Доска ${found} расширена до квадрата.`,
      title: (found) => `Строка прочитана как заголовок, поэтому «${found}» — не ход.`,
      'not-moves': (found) => `«${found}» — не ход и сохранено как комментарий.`,
      aside: (found) => `«${found}» сохранено как комментарий и не сыграно.`,
      'out-of-step': (found) =>
        `«${found}» не согласуется с предыдущими ходами. Они прочитаны по порядку, с чередованием цветов.`,
      'game-per-line': () =>
        'Каждая строка прочитана как партия. Если партия одна, объедините строки или пронумеруйте ходы.',
      'wrong-count': (found) => `Указанное в файле число ходов (${found}) не совпадает с записью.`,
      'left-out': (found) => `«${found}» не относится к партии и пропущено.`,
      skipped: () => 'Эта часть пропущена.',
      undecodable: (found) =>
        `Некоторые байты не читаются в ${found} и показаны как �. Возможно, подойдёт другая кодировка.`,
      'unknown-rule': (found) => `Правила «${found}» неизвестны Wuzi.`,
      'side-unknown': () => 'Очередь хода неясна, поэтому ходит сторона, у которой меньше камней.',
      'part-of-board': () => 'Нарисована только часть доски. Остальная считается пустой.',
      'counted-from-corner': (found) =>
        `Числа вида ${found} прочитаны как столбец и ряд, считая с нуля от левого верхнего угла.`,
      'numbered-points': (found) =>
        `Строки прочитаны как одна партия, где ${found} — столбец и ряд, считая с нуля от левого верхнего угла.`,
      unclosed: (found) =>
        `«${found}» прочитано как текст: возможно, перед ним пропущена скобка ].`,
    },
    units: { game: 'партия', move: 'ход', line: 'строка', column: 'столбец', byte: 'байт' },
    place: (places) => `${listPlaces(places)}. `,
    parts: {
      games: 'несколько партий',
      variations: 'варианты',
      'set-up': 'расставленные камни (они станут ходами)',
      order: 'ходы вместе с расставленными камнями (останется одна позиция)',
      passes: 'пасы и ходы после них',
      turns: 'два хода одной стороны подряд',
      comments: 'комментарии',
      labels: 'подписи',
      marks: 'метки',
      times: 'время ходов',
      players: 'имена игроков',
      result: 'результат',
      details: 'прочие сведения',
      rule: 'правила',
      size: 'размер доски',
      text: 'этот текст в читаемом для RenLib виде',
    },
  },
});
