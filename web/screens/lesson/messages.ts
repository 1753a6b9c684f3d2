import { defineMessages } from '../../base/i18n/messages.ts';

export const t = defineMessages({
  en: {
    back: 'Back to the study',
    finished: 'You have finished the lesson',
    solved: (done: number, count: number): string => `${done} of ${count} done`,
    more: 'More puzzles',
  },
  'zh-Hans': {
    back: '返回研究',
    finished: '这节课完成了',
    solved: (done, count) => `已完成 ${done} 题，共 ${count} 题`,
    more: '更多习题',
  },
  'zh-Hant': {
    back: '返回研究',
    finished: '這堂課完成了',
    solved: (done, count) => `已完成 ${done} 題，共 ${count} 題`,
    more: '更多習題',
  },
  ja: {
    back: '研究に戻る',
    finished: 'レッスンが終わりました',
    solved: (done, count) => `${count}問中${done}問できました`,
    more: 'ほかの問題',
  },
  ru: {
    back: 'Назад к анализу',
    finished: 'Урок пройден',
    solved: (done, count) => `Готово: ${done} из ${count}`,
    more: 'Другие задачи',
  },
});
