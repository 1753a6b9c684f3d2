import { defineMessages } from '../../base/i18n/messages.ts';

export const t = defineMessages({
  en: { close: 'Close', cancel: 'Cancel', copy: 'Copy', copied: 'Copied' },
  'zh-Hans': { close: '关闭', cancel: '取消', copy: '复制', copied: '已复制' },
  'zh-Hant': { close: '關閉', cancel: '取消', copy: '複製', copied: '已複製' },
});
