import { defineMessages } from '../base/i18n/messages.ts';

export const t = defineMessages({
  en: {
    trouble: {
      full: 'Storage is full. You can play on, but new moves may not be saved.',
      blocked: 'This browser is blocking storage. You can play on, but nothing will be saved.',
    },
    setAside: (count: number): string =>
      count === 1
        ? 'A damaged record was set aside. The others are safe.'
        : `${count} damaged records were set aside. The others are safe.`,
  },
  'zh-Hans': {
    trouble: {
      full: '存储空间已满。可以继续下棋，但新的着手可能无法保存。',
      blocked: '浏览器禁止了存储。可以继续下棋，但不会保存任何内容。',
    },
    setAside: (count) => `${count} 条损坏的记录已单独存放，其余记录不受影响。`,
  },
  'zh-Hant': {
    trouble: {
      full: '儲存空間已滿。可以繼續下棋，但新的著手可能無法儲存。',
      blocked: '瀏覽器封鎖了儲存功能。可以繼續下棋，但不會儲存任何內容。',
    },
    setAside: (count) => `${count} 筆損壞的紀錄已另行存放，其餘紀錄不受影響。`,
  },
});
