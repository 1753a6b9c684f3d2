import type { Lesson } from '../lesson.ts';

export const WIN_RULES: readonly Lesson[] = [
  {
    id: 'five',
    diagram: { script: 'e5 e6 d4 d6 c3 c6 f6 g7 b2', opensAt: 'end' },
    en: {
      title: 'Five in a row',
      text: 'Black moves first. The players take turns to put a stone on an empty crossing, and stones never move. The first to get five in an unbroken row wins: across, down or diagonally.',
    },
    'zh-Hans': {
      title: '五子连线',
      text: '黑方先行。双方轮流把棋子下在空的交叉点上，落子后不再移动。先在横、竖或斜线上连成五子的一方获胜。',
    },
    'zh-Hant': {
      title: '五子連線',
      text: '黑方先行。雙方輪流把棋子下在空的交叉點上，落子後不再移動。先在橫、豎或斜線上連成五子的一方獲勝。',
    },
  },
  {
    id: 'centre',
    diagram: { size: 15, script: 'h8' },
    en: {
      title: 'Centre and star points',
      text: 'The usual board has 15 lines each way. A point is named by its column and row. The centre is h8, and the other four dots, d4, d12, l4 and l12, are star points. They only help you find your way. Most diagrams here use a smaller board.',
    },
    'zh-Hans': {
      title: '天元与星位',
      text: '标准棋盘纵横各 15 路，每个点用字母加数字表示。正中的 h8 叫天元，另外四个圆点 d4、d12、l4 和 l12 叫星位，只用来辨认位置。本指南的图多用较小的棋盘。',
    },
    'zh-Hant': {
      title: '天元與星位',
      text: '標準棋盤縱橫各 15 路，每個點用字母加數字表示。正中的 h8 叫天元，另外四個圓點 d4、d12、l4 和 l12 叫星位，只用來辨認位置。本指南的圖多用較小的棋盤。',
    },
  },
  {
    id: 'freestyle',
    diagram: { rule: 'freestyle', setUp: 'b5c5d5f5g5/c4d6e4f6g3/b', script: 'e5' },
    en: {
      title: 'Freestyle',
      text: 'The simplest rule: five or more in a row wins. Black plays e5, makes six and wins.',
    },
    'zh-Hans': {
      title: '无禁手',
      text: '最简单的规则：五子或五子以上连成一线即胜。黑方下 e5 连成六子，获胜。',
    },
    'zh-Hant': {
      title: '無禁手',
      text: '最簡單的規則：五子或五子以上連成一線即勝。黑方下 e5 連成六子，獲勝。',
    },
  },
  {
    id: 'standard',
    diagram: { rule: 'standard', setUp: 'b5c5d5f5g5/c4d6e4f6g3/b', script: 'e5' },
    en: {
      title: 'Standard',
      text: 'Only exactly five wins. Six or more, an overline, is allowed but counts for nothing. Black plays e5, and the game goes on.',
    },
    'zh-Hans': {
      title: '标准',
      text: '只有恰好五子才算赢。六子或更多叫长连，可以下，但不算赢。黑方下 e5 之后，对局继续。',
    },
    'zh-Hant': {
      title: '標準',
      text: '只有恰好五子才算贏。六子或更多叫長連，可以下，但不算贏。黑方下 e5 之後，對局繼續。',
    },
  },
  {
    id: 'renju',
    diagram: { rule: 'renju', setUp: 'c4d6e4f6g3h7/b5c5d5f5g5/w', script: 'e5' },
    en: {
      title: 'Renju',
      text: 'Black must make exactly five, and may not play a double three, a double four or an overline. White is free of these fouls and also wins with an overline, as at e5.',
    },
    'zh-Hans': {
      title: '连珠',
      text: '黑方必须恰好连成五子，并且不得下三三、四四或长连。白方没有禁手，长连也算赢，例如下在 e5。',
    },
    'zh-Hant': {
      title: '連珠',
      text: '黑方必須恰好連成五子，並且不得下三三、四四或長連。白方沒有禁手，長連也算贏，例如下在 e5。',
    },
  },
  {
    id: 'caro',
    diagram: { rule: 'caro', setUp: 'c5d5e5f5/b5h5d4e6/b', script: 'g5' },
    en: {
      title: 'Caro',
      text: 'A five does not win if an opposing stone touches each end. Black’s g5 makes five between b5 and h5, and the game goes on. An overline always wins.',
    },
    'zh-Hans': {
      title: 'Caro',
      text: '五子的两端都紧挨着对方的棋子时，不算赢。黑方下 g5 连成五子，却夹在 b5 和 h5 之间，对局继续。长连总是获胜。',
    },
    'zh-Hant': {
      title: 'Caro',
      text: '五子的兩端都緊挨著對方的棋子時，不算贏。黑方下 g5 連成五子，卻夾在 b5 和 h5 之間，對局繼續。長連總是獲勝。',
    },
  },
  {
    id: 'caro-exact',
    diagram: { rule: 'caro-exact', setUp: 'a5b5c5d5/f5c4d6b6/b', script: 'e5' },
    en: {
      title: 'Caro, exactly five',
      text: 'As Caro, but an overline does not win. Under both, the edge of the board is no block, so Black wins with e5.',
    },
    'zh-Hans': {
      title: 'Caro（恰好五子）',
      text: '与 Caro 相同，但长连不算赢。这两种规则下，棋盘的边都不算阻挡，所以黑方下 e5 即胜。',
    },
    'zh-Hant': {
      title: 'Caro（恰好五子）',
      text: '與 Caro 相同，但長連不算贏。這兩種規則下，棋盤的邊都不算阻擋，所以黑方下 e5 即勝。',
    },
  },
  {
    id: 'draw',
    diagram: { size: 5, setUp: 'a1b3c5d2e4/a2b4c1d3/w', script: 'e5' },
    en: {
      title: 'Draws',
      text: 'A game is drawn if the players agree, if the board is full, or if neither side has room left for a five. On this tiny board, every line holds both colours once White plays e5.',
    },
    'zh-Hans': {
      title: '和棋',
      text: '双方同意、棋盘下满，或者双方都已无法连成五子时，判为和棋。在这个小棋盘上，白方下 e5 之后，每条线上都有两种颜色的棋子。',
    },
    'zh-Hant': {
      title: '和棋',
      text: '雙方同意、棋盤下滿，或者雙方都已無法連成五子時，判為和棋。在這個小棋盤上，白方下 e5 之後，每條線上都有兩種顏色的棋子。',
    },
  },
];
