import { sleep, type Timers } from '../../../lib/clock/timers.ts';
import type { JudgingEngine } from '../../../lib/solver/repeatable-engine.ts';
import { findAnswers, judgeMove, type Verdict } from '../../../lib/puzzles/judge.ts';
import type { Answers, Task } from '../../../lib/puzzles/puzzle.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { afterMove, type Position } from '../../../lib/rules/position.ts';
import type { Sounds } from '../../ui/sound/sounds.ts';

/** An answer that came at once would be hard to follow. */
const REPLY_MS = 350;
const SOUNDS = { continues: 'stone', wrong: 'refused', unsettled: 'stone', solved: 'end' } as const;

interface Dependencies {
  readonly timers: Timers;
  readonly engine: { forHelp(): Promise<JudgingEngine> };
  readonly sounds: Pick<Sounds, 'play'>;
}

interface Options {
  /** Called at most once: at the first hint or wrong move, or else when the task is solved. */
  readonly onresult?: (solved: boolean) => void;
  /** An unchecked first move, such as a file gives. */
  readonly suggested?: Point;
}

/** A person's try at one task. */
export class Attempt {
  readonly task: Task;
  moves: readonly Point[] = $state.raw([]);
  /** On the person's last move. */
  verdict: Verdict | undefined = $state.raw();
  hint: Point | undefined = $state();
  /** The line that is being shown, from the position on the board. */
  solution: readonly Point[] | undefined = $state.raw();
  /** The first outcome. Taking back and starting again leave it as it is. */
  result: 'solved' | 'failed' | undefined = $state();
  isBusy: boolean = $state(false);
  engineFailed: boolean = $state(false);
  /** Whether the engine has looked for a solution of the task, and found none. */
  lacksSolution: boolean = $state(false);
  /** What is known of the position in which the person is to move. */
  #answers: Answers | undefined;
  #firstAnswers: Promise<Answers | undefined> | undefined;
  readonly #uses: Dependencies;
  readonly #options: Options;
  readonly #engine: JudgingEngine;
  readonly #stop = new AbortController();

  constructor(uses: Dependencies, task: Task, options: Options = {}) {
    this.task = task;
    this.#uses = uses;
    this.#options = options;
    this.#answers = task.answers;
    // The engine is waited for only when it is needed, so a known line plays during its download.
    this.#engine = {
      search: async (...question) => (await uses.engine.forHelp()).search(...question),
      solve: async (...question) => (await uses.engine.forHelp()).solve(...question),
    };
  }

  get position(): Position {
    return this.moves.reduce(afterMove, this.task.position);
  }

  get isOver(): boolean {
    return this.solution !== undefined || this.verdict?.outcome === 'solved';
  }

  get isOpen(): boolean {
    return !this.isBusy && !this.solution && (this.verdict?.outcome ?? 'continues') === 'continues';
  }

  get canTakeBack(): boolean {
    return this.verdict?.outcome === 'wrong' || this.verdict?.outcome === 'unsettled';
  }

  /** Starts the engine and looks for a solution while the person thinks. A failure shows later. */
  prepare(): void {
    Promise.all([this.#uses.engine.forHelp(), this.#solve()]).catch(() => undefined);
  }

  /** The move must be legal. */
  async play(move: Point): Promise<void> {
    if (!this.isOpen) return;
    const { timers, sounds } = this.#uses;
    const [before, position] = [this.moves, this.position];
    [this.moves, this.hint, this.verdict] = [[...before, move], undefined, undefined];
    sounds.play('stone');
    const pause = sleep(timers, REPLY_MS);
    const verdict = await this.#ask(async (signal) => {
      if (before.length === 0) this.#answers = await this.#solve();
      const task = { ...this.task, position, answers: this.#answers };
      const judged = await judgeMove(this.#engine, task, move, { signal });
      // A wrong move must count even if the page is left during the pause.
      if (judged.outcome === 'wrong' && !this.lacksSolution) this.#conclude(false);
      if (judged.outcome === 'solved') this.#conclude(true);
      else await pause;
      return judged;
    });
    this.verdict = verdict;
    if (!verdict) return void (this.moves = before);
    if (verdict.outcome === 'continues') {
      [this.moves, this.#answers] = [[...this.moves, verdict.reply], verdict.answers];
    }
    sounds.play(SOUNDS[verdict.outcome]);
  }

  async askForHint(): Promise<void> {
    this.hint = (await this.#reveal())?.[0];
  }

  async showSolution(): Promise<void> {
    [this.solution, this.hint] = [await this.#reveal(), undefined];
  }

  takeBack(): void {
    if (this.canTakeBack) [this.moves, this.verdict] = [this.moves.slice(0, -1), undefined];
  }

  restart(): void {
    if (this.isBusy) return;
    [this.moves, this.verdict, this.hint, this.solution] = [[], undefined, undefined, undefined];
    this.#answers = this.task.answers;
  }

  close(): void {
    this.#stop.abort();
  }

  /** The way on from here or, where the engine finds none, from the start. */
  async #reveal(): Promise<readonly Point[] | undefined> {
    if (this.isBusy || this.isOver) return undefined;
    this.takeBack();
    const found = await this.#ask(async (signal) => {
      const task = { ...this.task, position: this.position, answers: this.#answers };
      const here = this.moves.length > 0 && (await findAnswers(this.#engine, task, { signal }));
      return here ? { answers: here, isHere: true } : { answers: await this.#solve() };
    });
    if (!found?.answers) return undefined;
    if (!found.isHere) this.restart();
    this.#answers = found.answers;
    this.#conclude(false);
    return found.answers.line;
  }

  #solve(): Promise<Answers | undefined> {
    const controls = { signal: this.#stop.signal, suggested: this.#options.suggested };
    return (this.#firstAnswers ??= findAnswers(this.#engine, this.task, controls).then(
      (answers) => {
        this.lacksSolution = !answers;
        return answers;
      },
      (error: unknown) => {
        this.#firstAnswers = undefined;
        throw error;
      },
    ));
  }

  #conclude(solved: boolean): void {
    if (this.result) return;
    this.result = solved ? 'solved' : 'failed';
    this.#options.onresult?.(solved);
  }

  async #ask<Answer>(
    question: (signal: AbortSignal) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const { signal } = this.#stop;
    [this.isBusy, this.engineFailed] = [true, false];
    const answer = await question(signal).catch(() => void (this.engineFailed = true));
    this.isBusy = false;
    return signal.aborted ? undefined : answer;
  }
}
