import { describeRefusal, REFUSAL_WORDS, type Refusal } from '../../../lib/game/refusal.ts';
import { defineMessages } from '../../base/i18n/messages.ts';
import { t as rules } from './messages.ts';

const t = defineMessages({
  en: REFUSAL_WORDS,
  'zh-Hans': {
    plain: {
      'game-over': '对局已结束。',
      paused: '对局已暂停。',
      'not-your-turn': '还没有轮到你。',
      'wrong-step': '请先作出选择。',
      'cannot-pass': '开局阶段和前三手不能停一手。',
      'no-foul': '黑方的上一手不是禁手。',
      'out-of-time': '时间已用完。',
      'time-left': '时间还没有用完。',
      'draw-already-offered': '这一手已经提议过和棋。',
      'no-draw-offer': '对方没有提议和棋。',
    },
    at: {
      'off-board': (point) => `${point} 不在棋盘上。`,
      occupied: (point) => `${point} 已有棋子。`,
      'not-offered': (point) => `${point} 不是打点。`,
    },
    forbidden: (point, foul) => `${point} 是黑方的${rules.foul[foul]}禁手。`,
    centre: '这一手必须下在天元。',
    within: (width) => `这一手必须下在中央 ${width}×${width} 范围内。`,
    outside: (width) => `这一手必须下在中央 ${width}×${width} 范围外。`,
    alreadyOffered: (point) => `${point} 已经是打点。`,
    symmetric: (point, other) => `${point} 与已有的打点 ${other} 对称。`,
    count: (min, max) => `打点数量须在 ${min} 到 ${max} 之间。`,
  },
  'zh-Hant': {
    plain: {
      'game-over': '對局已結束。',
      paused: '對局已暫停。',
      'not-your-turn': '還沒有輪到你。',
      'wrong-step': '請先作出選擇。',
      'cannot-pass': '開局階段和前三手不能停一手。',
      'no-foul': '黑方的上一手不是禁手。',
      'out-of-time': '時間已用完。',
      'time-left': '時間還沒有用完。',
      'draw-already-offered': '這一手已經提議過和棋。',
      'no-draw-offer': '對方沒有提議和棋。',
    },
    at: {
      'off-board': (point) => `${point} 不在棋盤上。`,
      occupied: (point) => `${point} 已有棋子。`,
      'not-offered': (point) => `${point} 不是打點。`,
    },
    forbidden: (point, foul) => `${point} 是黑方的${rules.foul[foul]}禁手。`,
    centre: '這一手必須下在天元。',
    within: (width) => `這一手必須下在中央 ${width}×${width} 範圍內。`,
    outside: (width) => `這一手必須下在中央 ${width}×${width} 範圍外。`,
    alreadyOffered: (point) => `${point} 已經是打點。`,
    symmetric: (point, other) => `${point} 與已有的打點 ${other} 對稱。`,
    count: (min, max) => `打點數量須在 ${min} 到 ${max} 之間。`,
  },
});

/** A refusal as a sentence in the person's language. */
export function explainRefusal(refusal: Refusal): string {
  return describeRefusal(refusal, t);
}
