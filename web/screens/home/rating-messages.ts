import { defineMessages } from '../../base/i18n/messages.ts';

export const t = defineMessages({
  en: {
    yourRating: 'Your rating',
    games: (count: number): string => (count === 1 ? '1 game' : `${count} games`),
    suits: 'This level suits you.',
    suggested: (name: string): string => `Suggested: ${name}`,
  },
  'zh-Hans': {
    yourRating: '你的等级分',
    games: (count) => `${count} 局`,
    suits: '这个级别正适合你。',
    suggested: (name) => `建议对手：${name}`,
  },
  'zh-Hant': {
    yourRating: '你的等級分',
    games: (count) => `${count} 局`,
    suits: '這個級別正適合你。',
    suggested: (name) => `建議對手：${name}`,
  },
});
