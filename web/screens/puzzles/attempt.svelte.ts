import { sleep } from '../../../lib/clock/timers.ts';
import { judgeAttempt, rightMove, type Judgement } from '../../../lib/puzzles/judge.ts';
import type { Puzzle } from '../../../lib/puzzles/puzzle.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { afterMove, type Position } from '../../../lib/rules/position.ts';
import type { Services } from '../../model/services.ts';
import type { Sounds } from '../../ui/sound/sounds.ts';
import { noteResult } from './collection.ts';

/** An answer that came at once would be hard to follow. */
const REPLY_MS = 350;
const OUTCOME_SOUNDS = { continues: 'stone', refuted: 'refused', solved: 'end' } as const;

type Dependencies = Pick<Services, 'store' | 'timers' | 'engine'> & { sounds: Sounds };

/** A person's try at one puzzle. */
export class Attempt {
  moves: readonly Point[] = $state.raw([]);
  /** The verdict on the person's last move. */
  judgement: Judgement | undefined = $state.raw();
  hint: Point | undefined = $state();
  isBusy: boolean = $state(false);
  failed: boolean = $state(false);
  /** Only a try without a hint or a wrong move counts as solving the puzzle. */
  isClean: boolean = $state(true);
  readonly #uses: Dependencies;
  readonly #puzzle: Puzzle;
  readonly #stop = new AbortController();

  constructor(uses: Dependencies, puzzle: Puzzle) {
    this.#uses = uses;
    this.#puzzle = puzzle;
  }

  get position(): Position {
    return this.moves.reduce(afterMove, this.#puzzle.position);
  }

  get isOpen(): boolean {
    return !this.isBusy && (this.judgement?.outcome ?? 'continues') === 'continues';
  }

  async play(move: Point): Promise<void> {
    const { store, timers, engine, sounds } = this.#uses;
    const attempt = { ...this.#puzzle, position: this.position, move };
    const before = this.moves;
    [this.moves, this.hint, this.judgement] = [[...before, move], undefined, undefined];
    sounds.play('stone');
    const pause = sleep(timers, REPLY_MS);
    const judgement = await this.#ask(async (signal) => {
      const judging = judgeAttempt(await engine.forHelp(), attempt, { signal });
      return (await Promise.all([judging, pause]))[0];
    });
    this.judgement = judgement;
    if (!judgement) {
      this.moves = before;
      return;
    }
    if (judgement.outcome === 'continues') this.moves = [...this.moves, judgement.reply];
    else if (judgement.outcome === 'refuted') this.#noteFailure();
    else if (this.isClean) noteResult(store, this.#puzzle, true);
    sounds.play(OUTCOME_SOUNDS[judgement.outcome]);
  }

  async askForHint(): Promise<void> {
    const question = { ...this.#puzzle, position: this.position };
    this.hint = await this.#ask(async (signal) =>
      rightMove(await this.#uses.engine.forHelp(), question, { signal }),
    );
    if (this.hint) this.#noteFailure();
  }

  takeBack(): void {
    [this.moves, this.judgement] = [this.moves.slice(0, -1), undefined];
  }

  restart(): void {
    [this.moves, this.judgement, this.hint, this.isClean] = [[], undefined, undefined, true];
  }

  close(): void {
    this.#stop.abort();
  }

  #noteFailure(): void {
    this.isClean = false;
    noteResult(this.#uses.store, this.#puzzle, false);
  }

  async #ask<Answer>(
    question: (signal: AbortSignal) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const { signal } = this.#stop;
    [this.isBusy, this.failed] = [true, false];
    const answer = await question(signal).catch(() => void (this.failed = true));
    this.isBusy = false;
    return signal.aborted ? undefined : answer;
  }
}
