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

/** A round has each rule on each size. */
const ROUND = RULES.length * SIZES.length;

/** Only the players are drawn. The rest take turns, so that even the rarest opening rule comes up. */
export function pairingFor(index: number, seed: number): Pairing {
  const draw = (subject: string, count: number): number =>
    Math.floor(chance(seed, `${index} ${subject}`) * count);
  const rule = RULES[index % RULES.length];
  const size = SIZES[Math.floor(index / RULES.length) % SIZES.length];
  const round = Math.floor(index / ROUND);
  const openings = openingRulesFor(rule, size);
  return {
    rule,
    size,
    backend: BACKENDS[round % BACKENDS.length],
    opening: openings[((index % ROUND) + round + seed) % openings.length],
    players: bySeat((seat) => OPPONENTS[draw(`seat ${seat}`, OPPONENTS.length)]),
    seed: draw('moves', 2 ** 30),
  };
}
