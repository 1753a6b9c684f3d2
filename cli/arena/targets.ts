import { clamp } from '../../lib/base/clamp.ts';
import { isProven, winRateOf } from '../../lib/engine/lines.ts';
import type { ScoredMove, Turn } from './game-file.ts';

/** The share of a target that comes from the rest of the game, and not from this one search. */
const FUTURE_SHARE = 0.5;

/** The search answers at once when it has no choice, so its score means little. */
export function isForced({ choices, nodes }: Turn): boolean {
  return choices.length === 1 && nodes > 0 && nodes < 50;
}

/** The move played with its score, if it is among those that a search found good. */
export function chosenIn({ played, choices }: Turn): ScoredMove | undefined {
  return choices.find(({ cell }) => cell === played);
}

/**
 * What each position is worth to its mover in hindsight: the search's win rate, blended with those
 * that followed. Where the move played was not the best, the future makes up for what it gave away.
 * A move that the search did not score says nothing of the position before it.
 */
export function targetsOf(turns: readonly Turn[]): Float32Array {
  const targets = new Float32Array(turns.length);
  for (let ply = turns.length - 1; ply >= 0 && turns[ply].choices.length > 0; ply--) {
    const { choices } = turns[ply];
    const chosen = chosenIn(turns[ply]);
    const standsAlone = !chosen || ply === turns.length - 1 || isProven(choices[0].score);
    const surprise = standsAlone ? 0 : 1 - targets[ply + 1] - winRateOf(chosen.score);
    const target =
      winRateOf(choices[0].score) + (isForced(turns[ply]) ? 1 : FUTURE_SHARE) * surprise;
    targets[ply] = clamp(target, 0, 1);
  }
  return targets;
}
