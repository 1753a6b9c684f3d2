import type { Lesson } from '../lesson.ts';

export const FOULS: readonly Lesson[] = [
  {
    id: 'double-three',
    diagram: { rule: 'renju', setUp: 'c5d5e6e7/d6c4f3g7/b', script: 'e5' },
    en: {
      title: 'Double three',
      text: 'One stone may not make two open threes, whether solid or split. Play e5 to see the two lines that make it a foul.',
    },
    'zh-Hans': {
      title: '三三禁手',
      text: '一子不得同时形成两个活三，连三和跳三都算。下在 e5，看看是哪两条线构成禁手。',
    },
    'zh-Hant': {
      title: '三三禁手',
      text: '一子不得同時形成兩個活三，連三和跳三都算。下在 e5，看看是哪兩條線構成禁手。',
    },
  },
  {
    id: 'double-four',
    diagram: { rule: 'renju', setUp: 'b5c5d5e6e7e8/a5e9d6c4f3g7/b', script: 'e5' },
    en: {
      title: 'Double four',
      text: 'One stone may not make two fours, open or closed, as e5 does. One four with one three is allowed.',
    },
    'zh-Hans': {
      title: '四四禁手',
      text: '一子不得同时形成两个四，活四和冲四都算，例如 e5。一个四加一个三则是允许的。',
    },
    'zh-Hant': {
      title: '四四禁手',
      text: '一子不得同時形成兩個四，活四和衝四都算，例如 e5。一個四加一個三則是允許的。',
    },
  },
  {
    id: 'double-four-in-line',
    diagram: { rule: 'renju', setUp: 'b5d5f5h5/c4e6g4e3/b', script: 'e5' },
    en: {
      title: 'Double four on one line',
      text: 'Two fours can share a line. After e5, Black could make one five at c5 and a different five at g5.',
    },
    'zh-Hans': {
      title: '同一条线上的四四',
      text: '两个四也可能在同一条线上。下 e5 之后，黑方在 c5 可以连成一个五，在 g5 可以连成另一个五。',
    },
    'zh-Hant': {
      title: '同一條線上的四四',
      text: '兩個四也可能在同一條線上。下 e5 之後，黑方在 c5 可以連成一個五，在 g5 可以連成另一個五。',
    },
  },
  {
    id: 'overline',
    diagram: { rule: 'renju', setUp: 'b5c5d5f5g5/c4d6e4f6g3/b', script: 'e5' },
    en: {
      title: 'Overline',
      text: 'Black may not make six or more in a row, as e5 does. So these stones are no four either, and White need not block them.',
    },
    'zh-Hans': {
      title: '长连禁手',
      text: '黑方不得连成六子或更多，例如 e5。因此这几颗棋子也不算四，白方不必去挡。',
    },
    'zh-Hant': {
      title: '長連禁手',
      text: '黑方不得連成六子或更多，例如 e5。因此這幾顆棋子也不算四，白方不必去擋。',
    },
  },
  {
    id: 'five-first',
    diagram: { rule: 'renju', setUp: 'b5c5d5f5g5e3e4e6e7/c4d6f6f4d4g7c7g3h8/b', script: 'e5' },
    en: {
      title: 'A five comes first',
      text: 'A move that makes exactly five wins, whatever else it makes. Black’s e5 is an overline across and a five down, so Black wins.',
    },
    'zh-Hans': {
      title: '五连优先',
      text: '只要恰好连成五子就获胜，不论同时还形成什么。黑方的 e5 横向是长连，纵向是五连，所以黑方获胜。',
    },
    'zh-Hant': {
      title: '五連優先',
      text: '只要恰好連成五子就獲勝，不論同時還形成什麼。黑方的 e5 橫向是長連，縱向是五連，所以黑方獲勝。',
    },
  },
  {
    id: 'blocked-three',
    diagram: { rule: 'renju', setUp: 'c5d5e6e7/b5d6f3g7/b', script: 'e5' },
    en: {
      title: 'Only open threes count',
      text: 'White’s b5 closes one of the two lines. Black’s e5 makes just one open three, and is allowed.',
    },
    'zh-Hans': {
      title: '只有活三才算',
      text: '白方的 b5 挡住了其中一条线。黑方下 e5 只形成一个活三，不是禁手。',
    },
    'zh-Hant': {
      title: '只有活三才算',
      text: '白方的 b5 擋住了其中一條線。黑方下 e5 只形成一個活三，不是禁手。',
    },
  },
  {
    id: 'false-three-overline',
    diagram: { rule: 'renju', setUp: 'a5d5f5i5e6e7/d6f4g7c3b7g2/b', script: 'e5' },
    en: {
      title: 'False three: too long',
      text: 'A three counts only if it can really become an open four. After e5 the row looks open, but a four on it would run into a5 or i5 and make six at that end. The row is a false three, and e5 is allowed.',
    },
    'zh-Hans': {
      title: '假活三：受长连所限',
      text: '真能变成活四的三才算活三。下 e5 之后，横线看似活三，但成四以后，总有一端会接上 a5 或 i5 而成为长连。这是假活三，所以 e5 不是禁手。',
    },
    'zh-Hant': {
      title: '假活三：受長連所限',
      text: '真能變成活四的三才算活三。下 e5 之後，橫線看似活三，但成四以後，總有一端會接上 a5 或 i5 而成為長連。這是假活三，所以 e5 不是禁手。',
    },
  },
  {
    id: 'false-three-double-four',
    diagram: { rule: 'renju', setUp: 'c4e4d5d6d7f5f6/d8e6c6g7h3b2g2/b', script: 'f4' },
    en: {
      title: 'False three: a double four in the way',
      text: 'Black’s f4 seems to make two threes. The row can become an open four only at d4, and that would be a double four. So the row is a false three, and f4 is allowed.',
    },
    'zh-Hans': {
      title: '假活三：受四四所限',
      text: '黑方下 f4 看似形成两个活三。但横线只有下在 d4 才能成为活四，而那一点是四四禁手。所以横线是假活三，f4 不是禁手。',
    },
    'zh-Hant': {
      title: '假活三：受四四所限',
      text: '黑方下 f4 看似形成兩個活三。但橫線只有下在 d4 才能成為活四，而那一點是四四禁手。所以橫線是假活三，f4 不是禁手。',
    },
  },
  {
    id: 'false-three-double-three',
    diagram: { rule: 'renju', setUp: 'c4e4f5f6d5d6c5b6/e5e6g7b3h3c8g2h6/b', script: 'f4' },
    en: {
      title: 'False three: a double three in the way',
      text: 'After f4 the row again needs d4, which this time is forbidden as a double three. So f4 is allowed. The threes at d4 are judged by the same test, and so on to any depth.',
    },
    'zh-Hans': {
      title: '假活三：受三三所限',
      text: '下 f4 之后，横线同样需要 d4，而这次那一点是三三禁手，所以 f4 不是禁手。d4 的两个三也要用同样的方法判断，如此层层类推。',
    },
    'zh-Hant': {
      title: '假活三：受三三所限',
      text: '下 f4 之後，橫線同樣需要 d4，而這次那一點是三三禁手，所以 f4 不是禁手。d4 的兩個三也要用同樣的方法判斷，如此層層類推。',
    },
  },
  {
    id: 'claim',
    diagram: { rule: 'renju', fouls: 'claimed', setUp: 'c5d5e6e7/d6c4f3g7/b', script: 'e5 claim' },
    en: {
      title: 'Claiming a foul',
      text: 'Wuzi normally marks forbidden points and refuses them. You can instead have a foul lose at once, or leave White to claim it, as over the board. After e5, White wins by claiming. If White plays on, the foul lapses and the stone stays.',
    },
    'zh-Hans': {
      title: '指出禁手',
      text: 'Wuzi 通常会标出禁手点并拒绝落子。你也可以改为下出禁手立即判负，或者像现场比赛那样由白方指出。黑方下 e5 之后，白方指出禁手即胜；如果白方继续落子，禁手失效，棋子保留。',
    },
    'zh-Hant': {
      title: '指出禁手',
      text: 'Wuzi 通常會標出禁手點並拒絕落子。你也可以改為下出禁手立即判負，或者像現場比賽那樣由白方指出。黑方下 e5 之後，白方指出禁手即勝；如果白方繼續落子，禁手失效，棋子保留。',
    },
  },
  {
    id: 'pass',
    diagram: { rule: 'renju', script: 'e5 e6 f6 pass pass', opensAt: 3 },
    en: {
      title: 'Passing',
      text: 'After the first three moves a player may pass, so a crowded board never forces Black into a foul. Two passes in a row draw the game.',
    },
    'zh-Hans': {
      title: '停一手',
      text: '前三手之后，任何一方都可以停一手，所以即使棋盘快满了，黑方也不会被迫下禁手。双方连续停一手即为和棋。',
    },
    'zh-Hant': {
      title: '停一手',
      text: '前三手之後，任何一方都可以停一手，所以即使棋盤快滿了，黑方也不會被迫下禁手。雙方連續停一手即為和棋。',
    },
  },
];
