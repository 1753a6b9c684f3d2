import { defineMessages } from '../i18n/messages.ts';

export const t = defineMessages({
  en: {
    title: 'Five in a row',
    lead: 'Gomoku and renju, from your first game to tournament rules.',
    continue: 'Continue your game',
    opponent: 'Play the computer',
    play: 'Play',
    more: 'More ways to play',
    tiles: {
      custom: { name: 'Custom game', note: 'Rules, openings and clocks' },
      people: { name: 'Two players', note: 'Share this device' },
      watch: { name: 'Watch', note: 'Engine against engine' },
      games: { name: 'Your games', note: 'Replay any of them' },
      guide: { name: 'Guide', note: 'Rules, fouls and terms' },
      benchmark: { name: 'Benchmark', note: 'The engine’s speed here' },
    },
  },
  'zh-Hans': {
    title: '五子连珠',
    lead: '五子棋与连珠，从第一局到比赛规则。',
    continue: '继续对局',
    opponent: '与电脑对弈',
    play: '开始',
    more: '更多玩法',
    tiles: {
      custom: { name: '自定义对局', note: '规则、开局与计时' },
      people: { name: '双人对弈', note: '共用这台设备' },
      watch: { name: '观战', note: '引擎对引擎' },
      games: { name: '我的对局', note: '回放任意一局' },
      guide: { name: '指南', note: '规则、禁手与术语' },
      benchmark: { name: '性能测试', note: '引擎在本机的速度' },
    },
  },
  'zh-Hant': {
    title: '五子連珠',
    lead: '五子棋與連珠，從第一局到比賽規則。',
    continue: '繼續對局',
    opponent: '與電腦對弈',
    play: '開始',
    more: '更多玩法',
    tiles: {
      custom: { name: '自訂對局', note: '規則、開局與計時' },
      people: { name: '雙人對弈', note: '共用這台裝置' },
      watch: { name: '觀戰', note: '引擎對引擎' },
      games: { name: '我的對局', note: '重播任何一局' },
      guide: { name: '指南', note: '規則、禁手與術語' },
      benchmark: { name: '效能測試', note: '引擎在本機的速度' },
    },
  },
});
