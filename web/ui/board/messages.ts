import { defineMessages } from '../../base/i18n/messages.ts';

export const t = defineMessages({
  en: {
    board: (size: number): string => `Board, ${size} by ${size}`,
    keys: 'Move with the arrow keys and play with Enter or Space.',
    stone: { black: 'black', white: 'white' },
    empty: 'empty',
    aimed: 'press again to confirm',
  },
  'zh-Hans': {
    board: (size) => `${size} 路棋盘`,
    keys: '用方向键移动，按回车键或空格键落子。',
    stone: { black: '黑子', white: '白子' },
    empty: '空点',
    aimed: '再按一次确认',
  },
  'zh-Hant': {
    board: (size) => `${size} 路棋盤`,
    keys: '用方向鍵移動，按 Enter 鍵或空白鍵落子。',
    stone: { black: '黑子', white: '白子' },
    empty: '空點',
    aimed: '再按一次確認',
  },
});
