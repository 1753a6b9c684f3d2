import { type Backend, BACKENDS } from '../../lib/engine/api.ts';
import { type OpeningRule, openingRulesFor } from '../../lib/game/opening-rule.ts';
import { bySeat, type BySeat } from '../../lib/game/seat.ts';
import { chance } from '../../lib/players/chance.ts';
import { type Opponent, OPPONENTS } from '../../lib/players/opponent.ts';
import { SIZES } from '../../lib/rules/position.ts';
import { type Rule, RULES } from '../../lib/rules/rule.ts';

export interface Pairing {
  readonly rule: Rule;
  readonly size: number;
  readonly backend: Backend;
  readonly opening: OpeningRule;
  readonly players: BySeat<Opponent>;
  readonly seed: number;
}

/** Rules, sizes and builds take turns, so that each combination comes up. The seed picks the rest. */
export function pairingFor(index: number, seed: number): Pairing {
  const draw = (subject: string, count: number): number =>
    Math.floor(chance(seed, `${index} ${subject}`) * count);
  const rule = RULES[index % RULES.length];
  const size = SIZES[Math.floor(index / RULES.length) % SIZES.length];
  const openings = openingRulesFor(rule, size);
  return {
    rule,
    size,
    backend: BACKENDS[Math.floor(index / (RULES.length * SIZES.length)) % BACKENDS.length],
    opening: openings[draw('opening', openings.length)],
    players: bySeat((seat) => OPPONENTS[draw(`seat ${seat}`, OPPONENTS.length)]),
    seed: draw('moves', 2 ** 30),
  };
}
