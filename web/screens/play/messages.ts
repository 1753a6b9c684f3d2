import { defineMessages } from '../../base/i18n/messages.ts';

export const t = defineMessages({
  en: {
    dropped: 'This game is gone',
    droppedText:
      'A game in which you made no move is dropped when its time runs out or another begins. It may also have been deleted in another tab.',
    playing: {
      rated: 'Rated. After a hint, undo, threat warning or analysis, only a loss counts.',
      helped: 'You had a hint, undo, threat warning or analysis, so only a loss is rated.',
      practice: 'Practice: this game is not rated.',
    },
    ended: {
      rated: 'Rated. Undo plays on in a new game, for practice.',
      helped: 'Not rated: you had a hint, undo, threat warning or analysis.',
      practice: 'Practice: this game is not rated.',
      'early-draw': 'Not rated: the draw came too early.',
    },
  },
  'zh-Hans': {
    dropped: '这一局已不存在',
    droppedText: '你未曾落子的对局，会在超时或开始新对局时取消。它也可能已在其他标签页中被删除。',
    playing: {
      rated: '计入等级分。使用提示、悔棋、威胁提醒或分析后，只有负局计分。',
      helped: '你用过提示、悔棋、威胁提醒或分析，只有负局计入等级分。',
      practice: '练习局，不计等级分。',
    },
    ended: {
      rated: '已计入等级分。悔棋将另开一盘练习局。',
      helped: '不计等级分：你用过提示、悔棋、威胁提醒或分析。',
      practice: '练习局，不计等级分。',
      'early-draw': '不计等级分：和棋过早。',
    },
  },
  'zh-Hant': {
    dropped: '這一局已不存在',
    droppedText: '你未曾落子的對局，會在超時或開始新對局時取消。它也可能已在其他分頁中被刪除。',
    playing: {
      rated: '計入等級分。使用提示、悔棋、威脅提醒或分析後，只有負局計分。',
      helped: '你用過提示、悔棋、威脅提醒或分析，只有負局計入等級分。',
      practice: '練習局，不計等級分。',
    },
    ended: {
      rated: '已計入等級分。悔棋將另開一盤練習局。',
      helped: '不計等級分：你用過提示、悔棋、威脅提醒或分析。',
      practice: '練習局，不計等級分。',
      'early-draw': '不計等級分：和棋過早。',
    },
  },
});
