import { defineMessages } from '../../base/i18n/messages.ts';

export const t = defineMessages({
  en: {
    colour: 'Your colour',
    next: {
      move: (side: string): string => `${side} places the next stone.`,
      swap: (side: string): string => `${side} may swap colours now.`,
      'add-two': (side: string): string => `${side} now chooses a colour, or adds two stones.`,
      'offer-ten': (side: string): string =>
        `${side} now chooses a colour, or offers ten fifth moves.`,
      declare: (side: string): string => `${side} now declares the number of fifth moves.`,
      offer: (side: string): string => `${side} now offers the fifth moves.`,
    },
  },
  'zh-Hans': {
    colour: '你执的棋',
    next: {
      move: (side) => `接下来由${side}落子。`,
      swap: (side) => `${side}现在可以交换。`,
      'add-two': (side) => `${side}现在选择执黑或执白，或再摆两子。`,
      'offer-ten': (side) => `${side}现在选择执黑或执白，或给出十个打点。`,
      declare: (side) => `${side}现在声明打点数。`,
      offer: (side) => `${side}现在给出第五手打点。`,
    },
  },
  'zh-Hant': {
    colour: '你執的棋',
    next: {
      move: (side) => `接下來由${side}落子。`,
      swap: (side) => `${side}現在可以交換。`,
      'add-two': (side) => `${side}現在選擇執黑或執白，或再擺兩子。`,
      'offer-ten': (side) => `${side}現在選擇執黑或執白，或給出十個打點。`,
      declare: (side) => `${side}現在宣告打點數。`,
      offer: (side) => `${side}現在給出第五手打點。`,
    },
  },
  ja: {
    colour: '自分の色',
    next: {
      move: (side) => `${side}が次の石を置きます。`,
      swap: (side) => `${side}はここで交替できます。`,
      'add-two': (side) => `${side}が色を選ぶか、石を2つ加えます。`,
      'offer-ten': (side) => `${side}が色を選ぶか、五珠の候補を10か所示します。`,
      declare: (side) => `${side}が題数を宣言します。`,
      offer: (side) => `${side}が五珠の候補を示します。`,
    },
  },
  ru: {
    colour: 'Ваш цвет',
    next: {
      move: (side) => `${side} ставят следующий камень.`,
      swap: (side) => `${side} могут сменить цвет.`,
      'add-two': (side) => `${side} выбирают цвет или ставят ещё два камня.`,
      'offer-ten': (side) => `${side} выбирают цвет или предлагают десять пятых ходов.`,
      declare: (side) => `${side} объявляют число пятых ходов.`,
      offer: (side) => `${side} предлагают варианты пятого хода.`,
    },
  },
});
