import { defineMessages } from '../i18n/messages.ts';

export const t = defineMessages({
  en: { close: 'Close', cancel: 'Cancel' },
  'zh-Hans': { close: '关闭', cancel: '取消' },
  'zh-Hant': { close: '關閉', cancel: '取消' },
});
