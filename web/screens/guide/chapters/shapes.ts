import type { Lesson } from '../lesson.ts';

export const SHAPES: readonly Lesson[] = [
  {
    id: 'open-four',
    diagram: { setUp: 'c5d5e5f5/d6e4f7/w', script: 'g5 b5' },
    en: {
      title: 'Open four',
      text: 'Four in a row with two ways to make five. It cannot be stopped: if White blocks at g5, Black wins at b5.',
    },
    'zh-Hans': {
      title: '活四',
      text: '四子相连，有两个点可以成五，因此挡不住：白方挡 g5，黑方就下 b5 获胜。',
    },
    'zh-Hant': {
      title: '活四',
      text: '四子相連，有兩個點可以成五，因此擋不住：白方擋 g5，黑方就下 b5 獲勝。',
    },
  },
  {
    id: 'closed-four',
    diagram: { setUp: 'c5d5e5f5/b5d6e4/w', script: 'g5' },
    en: {
      title: 'Closed four',
      text: 'Four stones with one way to make five. Unless you can make five yourself, block it at once. White must play g5.',
    },
    'zh-Hans': {
      title: '冲四',
      text: '四颗棋子只有一个点可以成五。除非自己能成五，否则必须立刻挡住。白方只能下 g5。',
    },
    'zh-Hant': {
      title: '衝四',
      text: '四顆棋子只有一個點可以成五。除非自己能成五，否則必須立刻擋住。白方只能下 g5。',
    },
  },
  {
    id: 'split-four',
    diagram: { setUp: 'c5d5f5g5/d6e4f7/w', script: 'e5' },
    en: {
      title: 'Split four',
      text: 'A closed four whose missing stone is in the middle. It is just as urgent, and easier to overlook. White must fill the gap at e5.',
    },
    'zh-Hans': {
      title: '跳冲四',
      text: '成五点在中间空位上的冲四。它同样紧急，却更容易看漏。白方必须挡在 e5。',
    },
    'zh-Hant': {
      title: '跳衝四',
      text: '成五點在中間空位上的衝四。它同樣緊急，卻更容易看漏。白方必須擋在 e5。',
    },
  },
  {
    id: 'solid-three',
    diagram: { setUp: 'd5e5f5/d6e4/b', script: 'g5 h5 c5' },
    en: {
      title: 'Open three, solid',
      text: 'One more stone turns an open three into an open four, so it needs an answer. Here White has not blocked at either end, and Black wins with g5.',
    },
    'zh-Hans': {
      title: '活三：连三',
      text: '再下一子就能成为活四的三叫活三，必须应对。这里白方没有挡住任何一端，黑方下 g5 就赢定了。',
    },
    'zh-Hant': {
      title: '活三：連三',
      text: '再下一子就能成為活四的三叫活三，必須應對。這裡白方沒有擋住任何一端，黑方下 g5 就贏定了。',
    },
  },
  {
    id: 'split-three',
    diagram: { setUp: 'c5e5f5/d6e4/b', script: 'd5 g5 b5' },
    en: {
      title: 'Open three, split',
      text: 'An open three may have a gap. Black fills it at d5 and has an open four. White could have blocked in the gap or at either end.',
    },
    'zh-Hans': {
      title: '活三：跳三',
      text: '活三的中间也可以空一格。黑方补上 d5 就是活四。白方本可以挡在中间或任意一端。',
    },
    'zh-Hant': {
      title: '活三：跳三',
      text: '活三的中間也可以空一格。黑方補上 d5 就是活四。白方本可以擋在中間或任意一端。',
    },
  },
  {
    id: 'closed-three',
    diagram: { setUp: 'd5e5f5/c5e4/b', script: 'g5 h5' },
    en: {
      title: 'Closed three',
      text: 'A three with one end blocked. It can become only a closed four, so it needs no answer yet. Black plays g5, and White blocks at h5.',
    },
    'zh-Hans': {
      title: '死三',
      text: '一端被挡住的三。它只能成为冲四，所以暂时不必应对。黑方下 g5，白方挡 h5 即可。',
    },
    'zh-Hant': {
      title: '死三',
      text: '一端被擋住的三。它只能成為衝四，所以暫時不必應對。黑方下 g5，白方擋 h5 即可。',
    },
  },
  {
    id: 'sleeping-three',
    diagram: { setUp: 'd5e5f5/b5h5/b', script: 'g5 c5' },
    en: {
      title: 'Sleeping three',
      text: 'Nothing touches this three, but it has no room for an open four. Whether Black plays g5 or c5, White blocks at the other.',
    },
    'zh-Hans': {
      title: '眠三',
      text: '这个三的两端虽然都空着，却没有形成活四的空间。无论黑方下 g5 还是 c5，白方挡住另一点即可。',
    },
    'zh-Hant': {
      title: '眠三',
      text: '這個三的兩端雖然都空著，卻沒有形成活四的空間。無論黑方下 g5 還是 c5，白方擋住另一點即可。',
    },
  },
  {
    id: 'open-two',
    diagram: { setUp: 'd5e5/d6f3/b', script: 'f5' },
    en: {
      title: 'Open two',
      text: 'One more stone, such as f5, makes an open three. Twos threaten nothing yet, but every attack is built from them.',
    },
    'zh-Hans': {
      title: '活二',
      text: '再下一子（例如 f5）就能成为活三。活二本身还不是威胁，却是一切进攻的材料。',
    },
    'zh-Hant': {
      title: '活二',
      text: '再下一子（例如 f5）就能成為活三。活二本身還不是威脅，卻是一切進攻的材料。',
    },
  },
  {
    id: 'closed-two',
    diagram: { setUp: 'd5e5/c5f3/b', script: 'f5' },
    en: {
      title: 'Closed two',
      text: 'A two with one end blocked. One more stone, such as f5, makes only a closed three.',
    },
    'zh-Hans': { title: '死二', text: '一端被挡住的二。再下一子（例如 f5）也只能成为死三。' },
    'zh-Hant': { title: '死二', text: '一端被擋住的二。再下一子（例如 f5）也只能成為死三。' },
  },
];
