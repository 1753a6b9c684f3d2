import type { Zone } from '../../../lib/game/opening-rule.ts';
import type { Refusal } from '../../../lib/game/refusal.ts';
import { t as rules } from './messages.ts';
import { t } from './refusal-messages.ts';

function explainZone({ kind, width }: Zone): string {
  return width === 1 ? t.centre : t[kind](width);
}

/** A refusal as a sentence in the person's language. */
export function explainRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case 'off-board':
    case 'occupied':
    case 'not-offered':
      return t.at[refusal.code](refusal.point);
    case 'forbidden':
      return t.forbidden(refusal.point, rules.foul[refusal.foul.kind]);
    case 'wrong-zone':
      return explainZone(refusal.zone);
    case 'symmetric-offer': {
      const { point, sameAs } = refusal;
      return point === sameAs ? t.alreadyOffered(point) : t.symmetric(point, sameAs);
    }
    case 'bad-count':
      return t.count(refusal.min, refusal.max);
    default:
      return t.plain[refusal.code];
  }
}
