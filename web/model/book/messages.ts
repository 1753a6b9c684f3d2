import { defineMessages } from '../../base/i18n/messages.ts';

export const t = defineMessages({
  en: {
    unreachable: 'The opening book could not be downloaded.',
    damaged: 'The opening book’s file is damaged.',
    late: 'The opening book has not arrived yet.',
    playsWithout: 'The engine plays on without it.',
    played: (name: string): string => `${name}: from the opening book`,
  },
  'zh-Hans': {
    unreachable: '无法下载开局库。',
    damaged: '开局库文件已损坏。',
    late: '开局库尚未下载完成。',
    playsWithout: '引擎将不用开局库继续对局。',
    played: (name) => `${name}：出自开局库`,
  },
  'zh-Hant': {
    unreachable: '無法下載開局庫。',
    damaged: '開局庫檔案已損壞。',
    late: '開局庫尚未下載完成。',
    playsWithout: '引擎將不用開局庫繼續對局。',
    played: (name) => `${name}：出自開局庫`,
  },
  ja: {
    unreachable: '定石データをダウンロードできませんでした。',
    damaged: '定石データのファイルが壊れています。',
    late: '定石データがまだ届いていません。',
    playsWithout: 'エンジンは定石なしで対局を続けます。',
    played: (name) => `${name}：定石どおり`,
  },
  ru: {
    unreachable: 'Не удалось загрузить дебютную книгу.',
    damaged: 'Файл дебютной книги повреждён.',
    late: 'Дебютная книга ещё не загрузилась.',
    playsWithout: 'Движок продолжает играть без неё.',
    played: (name) => `${name}: по дебютной книге`,
  },
});
