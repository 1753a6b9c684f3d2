import { sleep, type Timers } from '../../../lib/clock/timers.ts';
import type { SearchReport } from '../../../lib/engine/api.ts';
import { clocksAt, continueFrom, isPaused } from '../../../lib/game/game.ts';
import { otherSeat, type BySeat } from '../../../lib/game/seat.ts';
import { nextStep } from '../../../lib/game/step.ts';
import { TOP_LEVEL } from '../../../lib/players/levels.ts';
import { hasUseForBook, nextAction } from '../../../lib/players/next-action.ts';
import { timeBudgetMs } from '../../../lib/players/time-budget.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { emptyPoints } from '../../../lib/rules/position.ts';
import type { SharedBook } from '../book/shared-book.svelte.ts';
import type { SharedEngine } from '../engine/shared-engine.svelte.ts';
import { availableThreads } from '../engine/support.ts';
import type { EngineParticipant, Participant } from './participant.ts';
import type { Player, Thinking, Turn } from './player.ts';

interface Dependencies {
  readonly engine: SharedEngine;
  readonly book: Pick<SharedBook, 'book' | 'load'>;
  readonly timers: Timers;
  readonly preferences: { readonly allThreads: boolean; readonly ponder: boolean };
}

/** An instant reply is hard to follow, so a quick one waits this long where the clock allows. */
const PACE_MS = 350;
/** A book that takes longer to arrive serves from a later move on. */
const BOOK_WAIT_MS = 2000;
/** Someone who has walked away should not come back to a flat battery. */
const LONGEST_PONDER_MS = 120_000;

function isTopLevel(participant: Participant): boolean {
  return participant.kind === 'engine' && participant.opponent === TOP_LEVEL;
}

/** How long the seat may wait without harm to its clock. */
function spareMs({ game, seat }: Turn, now: number): number {
  const clock = clocksAt(game, now)[seat];
  return timeBudgetMs(clock, game.settings.clocks[seat], emptyPoints(game.position).length) / 2;
}

/** A level or a classic player. */
export class EnginePlayer implements Player, Thinking {
  readonly thinking: Thinking = this;
  state: Thinking['state'] = $state('idle');
  report: SearchReport | undefined = $state.raw();
  usedBook: boolean = $state(false);
  /** Whether its wait for the book is over, so that it plays without one that has not come. */
  hasWaitedForBook: boolean = $state(false);
  #bookWait: Promise<void> | undefined;
  readonly #uses: Dependencies;
  readonly #self: EngineParticipant;
  readonly #table: BySeat<Participant>;
  readonly #seed = Math.floor(Math.random() * 2 ** 31);
  #turn: Turn | undefined;
  #search: AbortController | undefined;

  constructor(uses: Dependencies, self: EngineParticipant, table: BySeat<Participant>) {
    this.#uses = uses;
    this.#self = self;
    this.#table = table;
  }

  attend(turn: Turn): void {
    const { game, seat } = turn;
    const step = nextStep(game);
    const undone = this.#turn && game.log.length < this.#turn.game.log.length;
    if (undone) [this.report, this.usedBook] = [undefined, false];
    this.#turn = turn;
    this.state = 'idle';
    if (!step || isPaused(game)) return;
    if (hasUseForBook(this.#self.opponent, game)) this.#bookWait ??= this.#fetchBook(turn);
    if (step.seat === seat || game.drawOffer === otherSeat(seat)) void this.#decide(turn);
    // A failure while waiting is met again, and reported, when the engine's turn comes.
    else this.#wait(turn).catch(() => undefined);
  }

  hurry(): void {
    this.#search?.abort();
  }

  retry(): void {
    const turn = this.#turn;
    if (turn) this.attend({ ...turn, game: continueFrom(turn.game, this.#uses.timers.now()) });
  }

  /** Both seats share one engine, and a lower level must search on one thread to stay itself. */
  get #threads(): number {
    const engines = this.#table.filter(({ kind }) => kind === 'engine');
    return this.#uses.preferences.allThreads && engines.every(isTopLevel) ? availableThreads() : 1;
  }

  /** Once in a game, so that a bad connection delays one move at most. */
  async #fetchBook(turn: Turn): Promise<void> {
    const { book, timers } = this.#uses;
    const patience = Math.min(BOOK_WAIT_MS, spareMs(turn, timers.now()) / 2);
    await Promise.race([book.load(), sleep(timers, patience)]);
    this.hasWaitedForBook = true;
  }

  async #decide(turn: Turn): Promise<void> {
    const { game, seat, signal } = turn;
    const { engine: shared, timers } = this.#uses;
    const search = (this.#search = new AbortController());
    signal.addEventListener('abort', () => search.abort());
    // Its clock stands still while it loads, so the time that it has is read before that.
    const now = timers.now();
    const paced = sleep(timers, Math.min(PACE_MS, spareMs(turn, now)));
    const starting = shared.forOpponent(this.#threads);
    this.state = shared.backend ? 'searching' : 'loading';
    try {
      const engine = await starting;
      if (signal.aborted) return;
      this.state = 'searching';
      await this.#bookWait;
      if (signal.aborted) return;
      this.usedBook = false;
      const action = await nextAction(engine, this.#self.opponent, game, seat, {
        now,
        seed: this.#seed,
        limits: isTopLevel(this.#self) ? { timeMs: this.#self.thinkSeconds * 1000 } : {},
        signal: search.signal,
        book: this.#uses.book.book,
        onBook: () => ([this.report, this.usedBook] = [undefined, true]),
        onProgress: (report) => {
          if (!signal.aborted) this.report = report;
        },
      });
      if (!search.signal.aborted) await paced;
      if (action?.type === 'place' && !signal.aborted) this.#reportPlayed(action.point);
      if (action) turn.act(action);
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      this.state = 'failed';
    }
  }

  /** The last report can be of another move: a search may change its mind, or not be needed. */
  #reportPlayed(point: Point): void {
    const { report } = this;
    if (!report || report.lines[0].moves[0] === point) return;
    this.report = { ...report, lines: [{ ...report.lines[0], moves: [point] }] };
  }

  /** Has the engine ready for the reply. Pondering fills the table that the reply will use. */
  async #wait({ game, seat, signal }: Turn): Promise<void> {
    const { engine: shared, preferences } = this.#uses;
    if (this.#table[otherSeat(seat)].kind === 'engine') return;
    await shared.forOpponent(this.#threads);
    const mayPonder = preferences.ponder && isTopLevel(this.#self) && game.stages.length === 0;
    if (!mayPonder || signal.aborted) return;
    const { position, settings } = game;
    const limits = { timeMs: LONGEST_PONDER_MS };
    await shared.whileIdle(signal, (engine, stop) =>
      engine.search({ position, rule: settings.rule, limits, analyse: true }, { signal: stop }),
    );
  }
}
