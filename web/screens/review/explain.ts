import { describeReason, type Reason } from '../../../lib/review/explain.ts';
import { locale } from '../../base/i18n/locale.svelte.ts';
import { t as rules } from '../../model/wording/messages.ts';
import { WORDS } from './reason-messages.ts';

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
