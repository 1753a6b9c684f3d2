import { clamp } from '../../lib/base/clamp.ts';
import { MAX_PARAMETER, type Parameters } from '../../lib/engine/parameters.ts';
import type { Random } from '../arena/random.ts';

/**
 * Simultaneous perturbation: nudge every parameter up or down at random, play that against the
 * opposite nudge, and move a little towards the winner.
 */
interface Trial {
  readonly nudges: Parameters;
  readonly plus: Parameters;
  readonly minus: Parameters;
}

/** A nudge must be large enough to show in a few games. */
const NUDGE_SHARE = 0.3;

/** The share of a nudge that one point of lead is worth, at the start and at the end. */
const FIRST_RATE = 0.06;
const LAST_RATE = 0.015;

function mapValues(
  values: Parameters,
  change: (value: number, name: string) => number,
): Parameters {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, change(value, name)]),
  );
}

function moved(values: Parameters, nudges: Parameters, share: number): Parameters {
  return mapValues(values, (value, name) => clamp(value + share * nudges[name], 0, MAX_PARAMETER));
}

export function rounded(values: Parameters): Parameters {
  return mapValues(values, (value) => Math.round(value));
}

export function nextTrial(values: Parameters, start: Parameters, random: Random): Trial {
  const nudges = mapValues(
    values,
    (_, name) => Math.max(1, NUDGE_SHARE * start[name]) * (random() < 0.5 ? -1 : 1),
  );
  return {
    nudges,
    plus: rounded(moved(values, nudges, 1)),
    minus: rounded(moved(values, nudges, -1)),
  };
}

/** `lead` is the points of `plus` above an even score, and `progress` runs from 0 to 1. */
export function afterTrial(
  values: Parameters,
  { nudges }: Trial,
  lead: number,
  progress: number,
): Parameters {
  return moved(values, nudges, lead * (FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress));
}
