import { defineMessages } from '../../base/i18n/messages.ts';
import { counted } from '../../base/i18n/russian.ts';
import { ofSide } from '../../model/wording/russian.ts';

export const t = defineMessages({
  en: {
    solve: { vcf: 'Win by fours', vct: 'Win by threats' },
    solving: 'Searching for a proof…',
    proven: (side: string, moves: number): string =>
      `Proven: ${side} has a forced win in ${moves}.`,
    noWin: {
      vcf: (side: string): string => `${side} has no win by continuous fours.`,
      vct: (side: string): string => `${side} has no win by continuous threats.`,
    },
    shortest: { vcf: 'No win by fours is shorter.', vct: 'No win by threats is shorter.' },
    shortening: 'Looking for a shorter one…',
    maybeShorter: 'There may be a shorter one.',
    byFoul: (point: string, foul: string): string =>
      `Black’s only block to the last four is a foul: ${foul} at ${point}.`,
    unknown: 'Unknown: the search stopped before it had an answer.',
    tryDefence: 'Try a defence',
    tryNote: (side: string): string => `Play any move for ${side}, and the solver answers it.`,
    refuted: (moves: number): string => `That loses: a forced win in ${moves}.`,
    stopTrying: 'Stop answering',
    solverNote:
      'Grade every sensible move, list the defences to a threat, find the most even move or pair, or prove a forced win (VCF or VCT).',
  },
  'zh-Hans': {
    solve: { vcf: '连续冲四胜', vct: '连续攻击胜' },
    solving: '正在寻找证明…',
    proven: (side, moves) => `已证明：${side} ${moves} 手内必胜。`,
    noWin: { vcf: (side) => `${side}没有连续冲四胜。`, vct: (side) => `${side}没有连续攻击胜。` },
    shortest: { vcf: '没有更短的连续冲四胜。', vct: '没有更短的连续攻击胜。' },
    shortening: '正在寻找更短的胜法…',
    maybeShorter: '可能还有更短的胜法。',
    byFoul: (point, foul) => `最后的冲四只能挡在 ${point}，而那里是黑方的${foul}禁手。`,
    unknown: '未知：搜索在得出结论前停止了。',
    tryDefence: '试着防守',
    tryNote: (side) => `替${side}随意落子，算杀器会作出应对。`,
    refuted: (moves) => `防不住：${moves} 手内必败。`,
    stopTrying: '停止应对',
    solverNote:
      '评估每个合理的着点，列出全部防点，寻找最均势的一手或两手，或证明必胜（VCF 或 VCT）。',
  },
  'zh-Hant': {
    solve: { vcf: '連續衝四勝', vct: '連續攻擊勝' },
    solving: '正在尋找證明…',
    proven: (side, moves) => `已證明：${side} ${moves} 手內必勝。`,
    noWin: { vcf: (side) => `${side}沒有連續衝四勝。`, vct: (side) => `${side}沒有連續攻擊勝。` },
    shortest: { vcf: '沒有更短的連續衝四勝。', vct: '沒有更短的連續攻擊勝。' },
    shortening: '正在尋找更短的勝法…',
    maybeShorter: '可能還有更短的勝法。',
    byFoul: (point, foul) => `最後的衝四只能擋在 ${point}，而那裡是黑方的${foul}禁手。`,
    unknown: '未知：搜尋在得出結論前停止了。',
    tryDefence: '試著防守',
    tryNote: (side) => `替${side}隨意落子，算殺器會作出應對。`,
    refuted: (moves) => `防不住：${moves} 手內必敗。`,
    stopTrying: '停止應對',
    solverNote:
      '評估每個合理的著點，列出全部防點，尋找最均勢的一手或兩手，或證明必勝（VCF 或 VCT）。',
  },
  ja: {
    solve: { vcf: '四追い', vct: '追い詰め' },
    solving: '勝ち手順を探索中…',
    proven: (side, moves) => `証明済み：${side}に${moves}手の必勝手順があります。`,
    noWin: {
      vcf: (side) => `${side}に四追い勝ちはありません。`,
      vct: (side) => `${side}に追い詰めはありません。`,
    },
    shortest: {
      vcf: 'これより短い四追い勝ちはありません。',
      vct: 'これより短い追い詰めはありません。',
    },
    shortening: 'より短い手順を探索中…',
    maybeShorter: 'より短い手順があるかもしれません。',
    byFoul: (point, foul) => `最後の四を止める点は${point}だけで、そこは黒の禁手（${foul}）です。`,
    unknown: '不明：結論が出る前に探索が終わりました。',
    tryDefence: '防ぎを試す',
    tryNote: (side) => `${side}の手を自由に打つと、エンジンが応じます。`,
    refuted: (moves) => `その手は負けです。${moves}手の必勝手順があります。`,
    stopTrying: '応手をやめる',
    solverNote:
      '候補手をすべて評価する、防ぎを列挙する、最も互角になる1手や2手を探す、四追い（VCF）や追い詰め（VCT）を証明する、といったことができます。',
  },
  ru: {
    solve: { vcf: 'Выигрыш на шахах', vct: 'Выигрыш на угрозах' },
    solving: 'Поиск выигрыша…',
    proven: (side, moves) =>
      `Доказано: у ${ofSide(side)} выигрыш в ${counted(moves, 'ход', 'хода', 'ходов')}.`,
    noWin: {
      vcf: (side) => `У ${ofSide(side)} нет выигрыша на шахах.`,
      vct: (side) => `У ${ofSide(side)} нет выигрыша на угрозах.`,
    },
    shortest: {
      vcf: 'Более короткого выигрыша на шахах нет.',
      vct: 'Более короткого выигрыша на угрозах нет.',
    },
    shortening: 'Поиск более короткого…',
    maybeShorter: 'Возможно, есть выигрыш короче.',
    byFoul: (point, foul) => `Последнюю четвёрку можно закрыть только фолом: ${foul} на ${point}.`,
    unknown: 'Неизвестно: поиск остановился, не найдя ответа.',
    tryDefence: 'Проверить защиту',
    tryNote: (side) => `Сделайте любой ход за ${ofSide(side)}, и движок ответит.`,
    refuted: (moves) => `Не спасает: есть выигрыш в ${counted(moves, 'ход', 'хода', 'ходов')}.`,
    stopTrying: 'Не отвечать',
    solverNote:
      'Оцените все разумные ходы, найдите все защиты от угрозы, самый равный ход или пару ходов либо докажите выигрыш (VCF или VCT).',
  },
});
