import { describeReason, type Reason } from '../../lib/review/explain.ts';
import { locale } from '../i18n/locale.svelte.ts';
import { t as rules } from '../rules/messages.ts';

const WORDS = {
  'zh-Hans': {
    foul: '这是禁手，直接判负。',
    leaves: '这一手让',
    attack: (point: string, name: string): string => `可以在 ${point} 做成${name}`,
    vcf: (point: string): string => `可以从 ${point} 起连续冲四`,
    vct: (point: string): string => `可以从 ${point} 起连续攻击`,
    'forced-foul': (point: string): string => `可以从 ${point} 起进攻，追下禁手`,
    lead: (point: string): string => `从 ${point} 起取得胜势。`,
    until: (point: string, name: string): string => `，在 ${point} 做成${name}`,
    forced: (moves: number): string => `：${moves} 手内必胜。`,
  },
  'zh-Hant': {
    foul: '這是禁手，直接判負。',
    leaves: '這一手讓',
    attack: (point: string, name: string): string => `可以在 ${point} 做成${name}`,
    vcf: (point: string): string => `可以從 ${point} 起連續衝四`,
    vct: (point: string): string => `可以從 ${point} 起連續攻擊`,
    'forced-foul': (point: string): string => `可以從 ${point} 起進攻，追下禁手`,
    lead: (point: string): string => `從 ${point} 起取得勝勢。`,
    until: (point: string, name: string): string => `，在 ${point} 做成${name}`,
    forced: (moves: number): string => `：${moves} 手內必勝。`,
  },
};

/** The English is the library's, which the command line prints too. */
export function explainReason(reason: Reason): string {
  if (locale.language === 'en') return describeReason(reason);
  const words = WORDS[locale.language];
  const { winner, kind, line, blow } = reason;
  if (kind === 'foul') return words.foul;
  const leaves = words.leaves + rules.colour[winner];
  if (kind === 'lead') return leaves + words.lead(line[0]);
  const name = blow ? rules.attack[blow.attack] : '';
  const means =
    kind === 'attack'
      ? words.attack(line[0], name)
      : words[kind](line[0]) + (blow ? words.until(blow.point, name) : '');
  return leaves + means + (line.length > 1 ? words.forced(line.length) : '。');
}
