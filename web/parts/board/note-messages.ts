import { defineMessages } from '../../base/i18n/messages.ts';

export const t = defineMessages({
  en: {
    tools: {
      letter: 'letter',
      number: 'number',
      circle: 'circle',
      square: 'square',
      triangle: 'triangle',
      cross: 'cross',
      arrow: 'arrow',
    },
    arrowTo: (point: string): string => `arrow to ${point}`,
    signs: {
      '!!': 'brilliant move',
      '!': 'good move',
      '!?': 'interesting move',
      '?!': 'doubtful move',
      '?': 'bad move',
      '??': 'very bad move',
    },
  },
  'zh-Hans': {
    tools: {
      letter: '字母',
      number: '数字',
      circle: '圆圈',
      square: '方块',
      triangle: '三角',
      cross: '叉',
      arrow: '箭头',
    },
    arrowTo: (point) => `指向 ${point} 的箭头`,
    signs: { '!!': '妙手', '!': '好手', '!?': '趣向', '?!': '疑问手', '?': '恶手', '??': '大恶手' },
  },
  'zh-Hant': {
    tools: {
      letter: '字母',
      number: '數字',
      circle: '圓圈',
      square: '方塊',
      triangle: '三角',
      cross: '叉',
      arrow: '箭頭',
    },
    arrowTo: (point) => `指向 ${point} 的箭頭`,
    signs: { '!!': '妙手', '!': '好手', '!?': '趣向', '?!': '疑問手', '?': '惡手', '??': '大惡手' },
  },
  ja: {
    tools: {
      letter: '文字',
      number: '数字',
      circle: '丸',
      square: '四角',
      triangle: '三角',
      cross: 'バツ',
      arrow: '矢印',
    },
    arrowTo: (point) => `${point}への矢印`,
    signs: { '!!': '妙手', '!': '好手', '!?': '趣向', '?!': '疑問手', '?': '悪手', '??': '大悪手' },
  },
  ru: {
    tools: {
      letter: 'буква',
      number: 'число',
      circle: 'круг',
      square: 'квадрат',
      triangle: 'треугольник',
      cross: 'крестик',
      arrow: 'стрелка',
    },
    arrowTo: (point) => `стрелка на ${point}`,
    signs: {
      '!!': 'отличный ход',
      '!': 'хороший ход',
      '!?': 'интересный ход',
      '?!': 'сомнительный ход',
      '?': 'плохой ход',
      '??': 'очень плохой ход',
    },
  },
});
