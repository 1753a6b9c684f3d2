import { sleep, type Timers } from '../../../lib/clock/timers.ts';
import { afterExchange, type Exercise } from '../../../lib/lessons/exercise.ts';
import { Judge, OUTCOMES, type Solver, type Verdict } from '../../../lib/lessons/judge.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { MOST_STARS } from '../../model/lessons/stars.ts';
import type { Sounds } from '../../ui/sound/sounds.ts';

/** Long enough to see what a move threatens before it is answered. */
const REPLY_MS = 600;
const SOUNDS = { solved: 'end', continues: 'stone', wrong: 'refused', aside: 'stone' } as const;

interface Dependencies {
  readonly solver: Solver;
  readonly timers: Timers;
  readonly sounds: Pick<Sounds, 'play'>;
}

interface Stake {
  /** What earlier tries have left to win. */
  readonly stars?: number;
  readonly onslip?: (stars: number) => void;
}

/** A person's way through one exercise. */
export class Attempt {
  /** Each right move so far, with its reply. */
  exchanges: readonly (readonly [move: Point, reply: Point])[] = $state.raw([]);
  /** The stone that is being judged, or that has ended the exercise or gone wrong. */
  move: Point | undefined = $state();
  verdict: Verdict | undefined = $state.raw();
  hint: Point | undefined = $state();
  isBusy: boolean = $state(false);
  /** Whether the engine could not be had for the last question. */
  failed: boolean = $state(false);
  /** What solving it now would win. A wrong move costs one, and a hint leaves one. */
  stars: number = $state(MOST_STARS);
  /** The exercise from the last reply on. */
  readonly exercise: Exercise;
  #isClosed = false;
  readonly #uses: Dependencies;
  readonly #onslip: Stake['onslip'];

  /** The exercise is read anew when its words change, as they do with the language. */
  constructor(
    uses: Dependencies,
    start: () => Exercise,
    { stars = MOST_STARS, onslip }: Stake = {},
  ) {
    this.#uses = uses;
    this.#onslip = onslip;
    this.stars = stars;
    this.exercise = $derived(
      this.exchanges.reduce((exercise, exchange) => afterExchange(exercise, ...exchange), start()),
    );
  }

  get outcome(): (typeof OUTCOMES)[Verdict['finding']] | undefined {
    return this.verdict && OUTCOMES[this.verdict.finding];
  }

  get isOpen(): boolean {
    return !this.isBusy && !this.move;
  }

  async play(move: Point): Promise<void> {
    const { timers, sounds } = this.#uses;
    if (!this.isOpen || this.exercise.position.stones.has(move)) return;
    [this.move, this.verdict, this.hint] = [move, undefined, undefined];
    sounds.play('stone');
    const verdict = await this.#ask((judge) => judge.judge(this.exercise, move));
    if (!verdict) {
      this.move = undefined;
      return;
    }
    this.verdict = verdict;
    const outcome = OUTCOMES[verdict.finding];
    if (outcome === 'wrong') this.#slipTo(Math.max(1, this.stars - 1));
    if (outcome === 'continues') {
      await sleep(timers, REPLY_MS);
      [this.exchanges, this.move] = [[...this.exchanges, [move, verdict.line[0]]], undefined];
    }
    if (!this.#isClosed) sounds.play(SOUNDS[outcome]);
  }

  async askForHint(): Promise<void> {
    if (!this.isOpen) return;
    this.hint = await this.#ask((judge) => judge.hint(this.exercise));
    if (this.hint) this.#slipTo(1);
  }

  /** Lifts a stone that did not do the job. The right moves before it stay. */
  takeBack(): void {
    if (this.outcome === 'wrong' || this.outcome === 'aside')
      [this.move, this.verdict] = [undefined, undefined];
  }

  /** An answer that comes after this is dropped. */
  close(): void {
    this.#isClosed = true;
  }

  #slipTo(stars: number): void {
    this.stars = stars;
    this.#onslip?.(stars);
  }

  async #ask<Answer>(question: (judge: Judge) => Promise<Answer>): Promise<Answer | undefined> {
    [this.isBusy, this.failed] = [true, false];
    const judge = new Judge(this.#uses.solver, this.exercise.rule);
    const answer = await question(judge).catch(() => void (this.failed = true));
    this.isBusy = false;
    return this.#isClosed ? undefined : answer;
  }
}
