import { defineMessages } from '../i18n/messages.ts';

export const t = defineMessages({
  en: {
    home: 'Home',
    sections: 'Sections',
    links: { new: 'New game', games: 'Games', guide: 'Guide' },
    notFound: 'There is no such page',
    loadFailed: 'This page could not be loaded',
    reload: 'Reload',
  },
  'zh-Hans': {
    home: '首页',
    sections: '栏目',
    links: { new: '新对局', games: '对局记录', guide: '指南' },
    notFound: '没有这个页面',
    loadFailed: '页面加载失败',
    reload: '重新加载',
  },
  'zh-Hant': {
    home: '首頁',
    sections: '單元',
    links: { new: '新對局', games: '對局紀錄', guide: '指南' },
    notFound: '沒有這個頁面',
    loadFailed: '頁面載入失敗',
    reload: '重新載入',
  },
});
