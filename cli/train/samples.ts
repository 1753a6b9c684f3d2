import { clamp } from '../../lib/base/clamp.ts';
import { isProven, SCORE_PER_LOGIT } from '../../lib/engine/lines.ts';
import type { SampleBoard } from '../../lib/engine/trainer.ts';
import { CELL_BITS, CELL_MASK, type ScoredMove, type TrainingGame } from '../arena/game-file.ts';
import { chosenIn, isForced, targetsOf } from '../arena/targets.ts';

/** A move that scores this much below the best is e times less preferred. Among wins, plies count. */
const TEMPERATURE = 25;
const WIN_TEMPERATURE = 4;

/** The search's scores are held within this, or proven ones would outweigh all others. */
const MAX_SCORE = 1200;

const WHOLE = 0xffff;
const PREFERENCE_STEPS = 63;

/** In a lost position every move is as bad as the next. */
function preferencesOf(choices: readonly ScoredMove[]): number[] {
  const best = choices[0].score;
  if (isProven(best) && best < 0) return [];
  return choices.map(({ cell, score }) => {
    const weight = Math.exp((score - best) / (isProven(best) ? WIN_TEMPERATURE : TEMPERATURE));
    return cell | (Math.round(PREFERENCE_STEPS * weight) << CELL_BITS);
  });
}

/** A typed array that doubles when it is full. */
class Run<Words extends Uint16Array | Uint32Array> {
  length = 0;
  words: Words;
  readonly #create: (length: number) => Words;

  constructor(create: (length: number) => Words) {
    this.#create = create;
    this.words = create(1024);
  }

  push(...words: number[]): void {
    if (this.length + words.length > this.words.length) {
      const old = this.words;
      this.words = this.#create(2 * old.length);
      this.words.set(old);
    }
    for (const word of words) this.words[this.length++] = word;
  }
}

/**
 * The searched positions of games on one size of board, packed so that tens of millions fit. A
 * game is its cells and then its samples. A sample is the distance back to those cells, its ply,
 * its target, its score, whether it may follow a slip, and its counted moves with
 * their preferences.
 */
export class SampleSet {
  readonly #size: number;
  readonly #packed = new Run((length) => new Uint16Array(length));
  readonly #starts = new Run((length) => new Uint32Array(length));

  constructor(size: number) {
    this.#size = size;
  }

  /** Where each sample starts. The order is the caller's to shuffle. */
  get samples(): Uint32Array {
    return this.#starts.words.subarray(0, this.#starts.length);
  }

  add({ turns }: TrainingGame): void {
    const packed = this.#packed;
    const cellsAt = packed.length;
    const targets = targetsOf(turns);
    packed.push(...turns.map(({ played }) => played));
    for (const [ply, turn] of turns.entries()) {
      if (turn.choices.length === 0 || isForced(turn)) continue;
      const moves = preferencesOf(turn.choices);
      this.#starts.push(packed.length);
      packed.push(packed.length - cellsAt, ply, Math.round(WHOLE * targets[ply]));
      packed.push(MAX_SCORE + clamp(turn.choices[0].score, -MAX_SCORE, MAX_SCORE));
      packed.push(Number(ply > 0 && !chosenIn(turns[ply - 1])), moves.length, ...moves);
    }
  }

  /** Returns the model's logit, as `SampleBoard.learn` does. */
  present(sample: number, board: SampleBoard): number {
    const { words } = this.#packed;
    const cellsAt = sample - words[sample];
    const ply = words[sample + 1];
    board.beginPosition(this.#size);
    for (let index = 0; index < ply; index++) board.setStone(words[cellsAt + index], index & 1);
    for (let at = sample + 6; at < sample + 6 + words[sample + 5]; at++) {
      board.preferMove(words[at] & CELL_MASK, words[at] >> CELL_BITS);
    }
    const searched = (words[sample + 3] - MAX_SCORE) / SCORE_PER_LOGIT;
    return board.learn(ply & 1, words[sample + 2] / WHOLE, searched, words[sample + 4] === 1);
  }
}
