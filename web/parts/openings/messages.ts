import { defineMessages } from '../../base/i18n/messages.ts';

export const t = defineMessages({
  en: {
    title: 'Openings',
    families: {
      D: 'Direct: White stands straight beside Black',
      I: 'Indirect: White stands on the diagonal',
    },
    offers: 'Fifth moves to offer',
    seeVerdicts: 'See who is ahead in each',
    loadingBook: 'Loading the opening book…',
    tryAgain: 'Try again',
  },
  'zh-Hans': {
    title: '开局一览',
    families: { D: '直指开局：白子在黑子的正旁', I: '斜指开局：白子在黑子的斜角' },
    offers: '打点数',
    seeVerdicts: '查看各开局的优劣',
    loadingBook: '正在加载开局库…',
    tryAgain: '重试',
  },
  'zh-Hant': {
    title: '開局一覽',
    families: { D: '直指開局：白子在黑子的正旁', I: '斜指開局：白子在黑子的斜角' },
    offers: '打點數',
    seeVerdicts: '查看各開局的優劣',
    loadingBook: '正在載入開局庫…',
    tryAgain: '重試',
  },
  ja: {
    title: '序盤一覧',
    families: { D: '直接打ち：白が黒の縦か横の隣', I: '間接打ち：白が黒の斜め隣' },
    offers: '題数',
    seeVerdicts: '各珠型の形勢を見る',
    loadingBook: '定石データを読み込み中…',
    tryAgain: 'もう一度',
  },
  ru: {
    title: 'Дебюты',
    families: {
      D: 'Вертикальные: белый камень прямо рядом с чёрным',
      I: 'Диагональные: белый камень по диагонали',
    },
    offers: 'Число пятых ходов',
    seeVerdicts: 'Посмотреть оценку каждого',
    loadingBook: 'Загрузка дебютной книги…',
    tryAgain: 'Ещё раз',
  },
});
