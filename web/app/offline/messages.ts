import { defineMessages } from '../../base/i18n/messages.ts';

export const t = defineMessages({
  en: {
    ready: 'A new version is ready.',
    update: 'Update',
    closeOtherTabs: 'Close Wuzi’s other tabs first. One of them may hold a game.',
  },
  'zh-Hans': {
    ready: '新版本已就绪。',
    update: '更新',
    closeOtherTabs: '请先关闭 Wuzi 的其他标签页，那里可能有对局正在进行。',
  },
  'zh-Hant': {
    ready: '新版本已就緒。',
    update: '更新',
    closeOtherTabs: '請先關閉 Wuzi 的其他分頁，那裡可能有對局正在進行。',
  },
});
