import { defineMessages } from '../../base/i18n/messages.ts';

export const t = defineMessages({
  en: {
    renjuLead:
      'Black’s win rate in the 26 openings, by Wuzi’s own searches. It assumes the best fifth move: the more that Black must offer, the less it is.',
    fairLead:
      'Three stones that leave neither colour ahead under Swap or Swap2, with Black’s win rate from Wuzi’s own searches.',
    fair: (count: string): string => `Fair openings: ${count}`,
    more: 'Show more',
    blackRate: 'Black’s win rate',
    level: 'Level',
    black: { better: 'Black is better', winning: 'Black is winning', proven: 'Black wins, proven' },
    white: { better: 'White is better', winning: 'White is winning', proven: 'White wins, proven' },
  },
  'zh-Hans': {
    renjuLead:
      '26 种开局及黑方胜率，出自 Wuzi 自己的搜索。胜率假定黑方能下出最佳的第五手：打点越多，黑方优势越小。',
    fairLead: '在三手交换或 Swap2 规则下双方均势的三子开局及黑方胜率，出自 Wuzi 自己的搜索。',
    fair: (count) => `平衡开局：${count} 种`,
    more: '显示更多',
    blackRate: '黑方胜率',
    level: '均势',
    black: { better: '黑优', winning: '黑胜势', proven: '黑必胜（已证明）' },
    white: { better: '白优', winning: '白胜势', proven: '白必胜（已证明）' },
  },
  'zh-Hant': {
    renjuLead:
      '26 種開局及黑方勝率，出自 Wuzi 自己的搜尋。勝率假定黑方能下出最佳的第五手：打點越多，黑方優勢越小。',
    fairLead: '在三手交換或 Swap2 規則下雙方均勢的三子開局及黑方勝率，出自 Wuzi 自己的搜尋。',
    fair: (count) => `平衡開局：${count} 種`,
    more: '顯示更多',
    blackRate: '黑方勝率',
    level: '均勢',
    black: { better: '黑優', winning: '黑勝勢', proven: '黑必勝（已證明）' },
    white: { better: '白優', winning: '白勝勢', proven: '白必勝（已證明）' },
  },
  ja: {
    renjuLead:
      '26珠型と、Wuzi自身の探索による黒の勝率です。黒が最善の五珠を打てる前提なので、題数が増えるほど黒の利は小さくなります。',
    fairLead: 'SwapやSwap2でどちらの色も有利にならない3手と、Wuzi自身の探索による黒の勝率です。',
    fair: (count) => `互角の序盤：${count}通り`,
    more: 'さらに表示',
    blackRate: '黒の勝率',
    level: '互角',
    black: { better: '黒有利', winning: '黒勝勢', proven: '黒必勝（証明済み）' },
    white: { better: '白有利', winning: '白勝勢', proven: '白必勝（証明済み）' },
  },
  ru: {
    renjuLead:
      '26 дебютов и шансы чёрных по расчётам самого Wuzi. Считается, что чёрные делают лучший пятый ход: чем больше вариантов нужно предложить, тем меньше их перевес.',
    fairLead:
      'Три камня, после которых в Swap и Swap2 ни у кого нет перевеса, и шансы чёрных по расчётам самого Wuzi.',
    fair: (count) => `Равных дебютов: ${count}`,
    more: 'Показать ещё',
    blackRate: 'Шансы чёрных',
    level: 'Равная игра',
    black: {
      better: 'У чёрных лучше',
      winning: 'У чёрных выиграно',
      proven: 'Победа чёрных доказана',
    },
    white: {
      better: 'У белых лучше',
      winning: 'У белых выиграно',
      proven: 'Победа белых доказана',
    },
  },
});
