import { defineMessages } from '../i18n/messages.ts';

export const t = defineMessages({
  en: {
    home: 'Home',
    sections: 'Sections',
    links: {
      new: 'New game',
      online: 'Online',
      puzzles: 'Puzzles',
      analyse: 'Analysis',
      games: 'Library',
      guide: 'Guide',
    },
    notFound: 'There is no such page',
    loadFailed: 'This page could not be loaded',
    reload: 'Reload',
    liveGame: 'Your online game is still on. Return to it',
  },
  'zh-Hans': {
    home: '首页',
    sections: '栏目',
    links: {
      new: '新对局',
      online: '联机',
      puzzles: '习题',
      analyse: '分析',
      games: '棋谱库',
      guide: '指南',
    },
    notFound: '没有这个页面',
    loadFailed: '页面加载失败',
    reload: '重新加载',
    liveGame: '联机对局仍在进行，点此返回',
  },
  'zh-Hant': {
    home: '首頁',
    sections: '單元',
    links: {
      new: '新對局',
      online: '連線',
      puzzles: '習題',
      analyse: '分析',
      games: '棋譜庫',
      guide: '指南',
    },
    notFound: '沒有這個頁面',
    loadFailed: '頁面載入失敗',
    reload: '重新載入',
    liveGame: '連線對局仍在進行，點此返回',
  },
});
