import { defineMessages } from '../../base/i18n/messages.ts';

export const t = defineMessages({
  en: {
    renjuLead:
      'Black’s win rate in the 26 openings, estimated by Wuzi’s own searches. Black offers its best fifth moves, and White keeps the weakest.',
    fairLead:
      'Three stones that leave neither colour ahead under Swap or Swap2, with Black’s win rate from Wuzi’s own searches.',
    fair: (count: string): string => `Fair openings: ${count}`,
    more: 'Show more',
    blackRate: 'Black’s win rate',
    level: 'Level',
    black: {
      better: 'Black is better',
      farAhead: 'Black is far ahead',
      proven: 'Black wins, proven',
    },
    white: {
      better: 'White is better',
      farAhead: 'White is far ahead',
      proven: 'White wins, proven',
    },
  },
  'zh-Hans': {
    renjuLead:
      '26 种开局及黑方胜率，由 Wuzi 自己的搜索估算。黑方给出最好的几个打点，白方留下其中最弱的一个。',
    fairLead: '在三手交换或 Swap2 规则下双方均势的三子开局及黑方胜率，出自 Wuzi 自己的搜索。',
    fair: (count) => `平衡开局：${count} 种`,
    more: '显示更多',
    blackRate: '黑方胜率',
    level: '均势',
    black: { better: '黑优', farAhead: '黑大优', proven: '黑必胜（已证明）' },
    white: { better: '白优', farAhead: '白大优', proven: '白必胜（已证明）' },
  },
  'zh-Hant': {
    renjuLead:
      '26 種開局及黑方勝率，由 Wuzi 自己的搜尋估算。黑方給出最好的幾個打點，白方留下其中最弱的一個。',
    fairLead: '在三手交換或 Swap2 規則下雙方均勢的三子開局及黑方勝率，出自 Wuzi 自己的搜尋。',
    fair: (count) => `平衡開局：${count} 種`,
    more: '顯示更多',
    blackRate: '黑方勝率',
    level: '均勢',
    black: { better: '黑優', farAhead: '黑大優', proven: '黑必勝（已證明）' },
    white: { better: '白優', farAhead: '白大優', proven: '白必勝（已證明）' },
  },
  ja: {
    renjuLead:
      '26珠型と、Wuzi自身の探索で見積もった黒の勝率です。黒は良い順に五珠の候補を示し、白は最も弱いものを残します。',
    fairLead: 'SwapやSwap2でどちらの色も有利にならない3手と、Wuzi自身の探索による黒の勝率です。',
    fair: (count) => `互角の序盤：${count}通り`,
    more: 'さらに表示',
    blackRate: '黒の勝率',
    level: '互角',
    black: { better: '黒有利', farAhead: '黒優勢', proven: '黒必勝（証明済み）' },
    white: { better: '白有利', farAhead: '白優勢', proven: '白必勝（証明済み）' },
  },
  ru: {
    renjuLead:
      '26 дебютов и шансы чёрных по оценке самого Wuzi. Чёрные предлагают лучшие пятые ходы, а белые оставляют слабейший.',
    fairLead:
      'Три камня, после которых в Swap и Swap2 ни у кого нет перевеса, и шансы чёрных по расчётам самого Wuzi.',
    fair: (count) => `Равных дебютов: ${count}`,
    more: 'Показать ещё',
    blackRate: 'Шансы чёрных',
    level: 'Равная игра',
    black: {
      better: 'У чёрных лучше',
      farAhead: 'Большой перевес чёрных',
      proven: 'Победа чёрных доказана',
    },
    white: {
      better: 'У белых лучше',
      farAhead: 'Большой перевес белых',
      proven: 'Победа белых доказана',
    },
  },
});
