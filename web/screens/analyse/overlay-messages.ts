import { defineMessages } from '../../base/i18n/messages.ts';

export const t = defineMessages({
  en: {
    overlay: 'Overlay',
    overlays: {
      none: 'None',
      threats: 'Threes, fours and double threats',
      policy: 'Learned policy',
      'black-weights': 'Win weights for Black',
      'white-weights': 'Win weights for White',
    },
    overlayNotes: {
      policy: 'How likely the engine thinks each move is before it searches, in per cent.',
      'black-weights': 'The most black stones in five open points through each point.',
      'white-weights': 'The most white stones in five open points through each point.',
    },
    wouldMake: (point: string, attack: string): string => `${attack} available at ${point}`,
    noThreats: 'No threats',
  },
  'zh-Hans': {
    overlay: '叠加显示',
    overlays: {
      none: '无',
      threats: '活三、冲四与一子双杀',
      policy: '学得的选点概率',
      'black-weights': '黑方胜点权重',
      'white-weights': '白方胜点权重',
    },
    overlayNotes: {
      policy: '引擎在搜索前认为各点的可能性，以百分比表示。',
      'black-weights': '经过该点且未被挡住的五格中，最多有几颗黑子。',
      'white-weights': '经过该点且未被挡住的五格中，最多有几颗白子。',
    },
    wouldMake: (point, attack) => `${point} 可成${attack}`,
    noThreats: '没有威胁',
  },
  'zh-Hant': {
    overlay: '疊加顯示',
    overlays: {
      none: '無',
      threats: '活三、衝四與一子雙殺',
      policy: '學得的選點機率',
      'black-weights': '黑方勝點權重',
      'white-weights': '白方勝點權重',
    },
    overlayNotes: {
      policy: '引擎在搜尋前認為各點的可能性，以百分比表示。',
      'black-weights': '經過該點且未被擋住的五格中，最多有幾顆黑子。',
      'white-weights': '經過該點且未被擋住的五格中，最多有幾顆白子。',
    },
    wouldMake: (point, attack) => `${point} 可成${attack}`,
    noThreats: '沒有威脅',
  },
  ja: {
    overlay: '盤上の表示',
    overlays: {
      none: 'なし',
      threats: '三・四・両狙い',
      policy: '学習した着手確率',
      'black-weights': '黒の勝ち筋の重み',
      'white-weights': '白の勝ち筋の重み',
    },
    overlayNotes: {
      policy: '読む前のエンジンが見積もる、各着手の確率（%）です。',
      'black-weights': '各点を通る、止められていない5点の中の黒石の最大数です。',
      'white-weights': '各点を通る、止められていない5点の中の白石の最大数です。',
    },
    wouldMake: (point, attack) => `${point}で${attack}`,
    noThreats: '狙いはありません',
  },
  ru: {
    overlay: 'Слой на доске',
    overlays: {
      none: 'Нет',
      threats: 'Тройки, четвёрки и вилки',
      policy: 'Прогноз нейросети',
      'black-weights': 'Веса для чёрных',
      'white-weights': 'Веса для белых',
    },
    overlayNotes: {
      policy: 'Вероятность каждого хода в процентах, по мнению движка до расчёта.',
      'black-weights':
        'Наибольшее число чёрных камней в незакрытой пятёрке пунктов, проходящей через данный.',
      'white-weights':
        'Наибольшее число белых камней в незакрытой пятёрке пунктов, проходящей через данный.',
    },
    wouldMake: (point, attack) => `${point}: возможна ${attack}`,
    noThreats: 'Угроз нет',
  },
});
