import { isProven, winRateOf } from '../../lib/engine/lines.ts';
import type { Sample } from '../../lib/engine/trainer.ts';
import type { TrainingGame } from '../arena/game-file.ts';

/** The share of a target that comes from the rest of the game, and not from this one search. */
const FUTURE_SHARE = 0.75;

/** More than any game's length. */
const PLY_SPAN = 256;

/**
 * What each position is worth to its mover: the search's score, blended with the scores that
 * followed and so at last with the result. The blend stops at an exploratory move.
 */
export function targetsOf({ cells, best, scores }: TrainingGame): Float32Array {
  const targets = new Float32Array(cells.length);
  for (let ply = cells.length - 1; ply >= 0; ply--) {
    const own = winRateOf(scores[ply]);
    const standsAlone =
      ply === cells.length - 1 || cells[ply] !== best[ply] || isProven(scores[ply]);
    targets[ply] = standsAlone
      ? own
      : (1 - FUTURE_SHARE) * own + FUTURE_SHARE * (1 - targets[ply + 1]);
  }
  return targets;
}

/** The searched positions of some games. Each has a number, so that millions shuffle cheaply. */
export class SampleSet {
  readonly numbers: Uint32Array;
  readonly #games: readonly TrainingGame[];
  readonly #targets: readonly Float32Array[];

  constructor(games: readonly TrainingGame[]) {
    this.#games = games;
    this.#targets = games.map(targetsOf);
    const numbers: number[] = [];
    for (const [index, { best }] of games.entries()) {
      for (const [ply, cell] of best.entries()) if (cell) numbers.push(index * PLY_SPAN + ply);
    }
    this.numbers = Uint32Array.from(numbers);
  }

  *samples(numbers: Uint32Array): Iterable<Sample> {
    for (const number of numbers) {
      const index = Math.floor(number / PLY_SPAN);
      const ply = number % PLY_SPAN;
      const { size, cells, best, scores } = this.#games[index];
      // In a lost position every move is as bad as the next.
      const isLost = isProven(scores[ply]) && scores[ply] < 0;
      yield { size, cells, ply, best: isLost ? 0 : best[ply], target: this.#targets[index][ply] };
    }
  }
}
