import { Queue } from '../../../lib/base/queue.ts';
import type { Timers } from '../../../lib/clock/timers.ts';
import type { Action } from '../../../lib/game/action.ts';
import { apply, continueFrom, isPaused, pause, resume } from '../../../lib/game/game.ts';
import type { Game } from '../../../lib/game/game.ts';
import { canUndo, undo } from '../../../lib/game/history.ts';
import type { Refusal } from '../../../lib/game/refusal.ts';
import { SEATS, type BySeat, type Seat } from '../../../lib/game/seat.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import type { Player } from '../players/player.ts';
import { PLAYED_GAMES } from './game-store.ts';
import type { PlayedGame } from './played-game.ts';
import { givenUp, revised, saveRevision, withTimeJudged } from './revision.ts';
import { Session, TICK_MS, type LocalControls } from './session.ts';

/** A game at this device: it referees its players' actions, runs the clocks and saves every change. */
export class LocalSession extends Session implements LocalControls {
  override readonly local: LocalControls = this;
  readonly players: BySeat<Player>;
  record: PlayedGame;
  now: number = $state(0);
  refusal: Refusal | undefined = $state.raw();
  readonly #saves = new Queue();
  #undone = $state.raw<readonly Game[]>([]);
  #turn = new AbortController();
  #closed = false;

  /** Counts the times that another tab's version has replaced this one's. */
  #adoptions = 0;
  /** A game that was over when it was opened is history, and cannot be undone. */
  readonly #final: boolean;
  readonly #store: Store;
  readonly #timers: Timers;

  constructor(
    { store, timers }: { store: Store; timers: Timers },
    record: PlayedGame,
    players: BySeat<Player>,
  ) {
    super();
    this.record = $state.raw(record);
    this.players = players;
    this.now = timers.now();
    this.#store = store;
    this.#timers = timers;
    this.#final = record.game.result !== undefined;
  }

  get canUndo(): boolean {
    return !this.#final && this.ownSeat !== undefined && canUndo(this.game, this.#undoSeat);
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Settles when every change so far has been stored. */
  saved(): Promise<void> {
    return this.#saves.settled();
  }

  /** Sets the game going, until the returned function is called. */
  open(): () => void {
    const stopTicking = this.#timers.every(TICK_MS, () => this.#tick());
    const unwatch = this.#store.watch(PLAYED_GAMES, () => void this.#adoptStored());
    this.#show(this.record);
    return () => {
      stopTicking();
      unwatch();
      this.#turn.abort();
      this.#closed = true;
    };
  }

  undo(): void {
    if (!this.canUndo) return;
    const now = this.#timers.now();
    const earlier = undo(this.game, now, this.#undoSeat);
    this.#undone = [...this.#undone, this.game];
    this.#commit({ game: this.#stillPaused(earlier, now), helped: true });
  }

  redo(): void {
    const game = this.#undone.at(-1);
    if (!game) return;
    this.#undone = this.#undone.slice(0, -1);
    const now = this.#timers.now();
    this.#commit({ game: this.#stillPaused(continueFrom(game, now), now) });
  }

  pause(): void {
    this.#tick();
    if (this.step && !isPaused(this.game))
      this.#commit({ game: pause(this.game, this.#timers.now()) });
  }

  resume(): void {
    if (isPaused(this.game)) this.#commit({ game: resume(this.game, this.#timers.now()) });
  }

  giveUp(): void {
    this.#commit({ game: givenUp(this.record, this.#timers.now()) });
  }

  noteHelp(): void {
    if (!this.record.helped) this.#commit({ helped: true });
  }

  /** One person takes back their own move and the reply to it. Two take back one action. */
  get #undoSeat(): Seat | undefined {
    return this.ownSeats.length === 1 ? this.ownSeat : undefined;
  }

  /** Undo and redo set the clocks running, which only Resume may do to a paused game. */
  #stillPaused(game: Game, now: number): Game {
    return isPaused(this.game) ? pause(game, now) : game;
  }

  #act(seat: Seat, action: Action): void {
    const now = this.#timers.now();
    const applied = apply(withTimeJudged(this.record, now), seat, action, now);
    if (applied.ok) {
      this.#undone = [];
      this.#commit({ game: applied.value });
    } else {
      this.refusal = applied.error;
      this.#tick();
    }
  }

  #tick(): void {
    if (!this.step) return;
    this.now = this.#timers.now();
    const game = withTimeJudged(this.record, this.now);
    if (game.result) {
      this.#undone = [];
      this.#commit({ game });
    } else if (game !== this.game) {
      // Time given back to an engine must not restart its search.
      this.record = { ...this.record, game };
    }
  }

  #commit(change: Partial<PlayedGame>): void {
    const before = this.record;
    const after = revised(before, change);
    const adoptions = this.#adoptions;
    this.#show(after);
    // In order, so that nothing built on a revision that lost to another tab is ever stored.
    void this.#saves.run(async () => {
      if (adoptions !== this.#adoptions || (await saveRevision(this.#store, before, after))) return;
      const stored = await this.#store.get(PLAYED_GAMES, after.id);
      if (stored) this.#adopt(stored);
    });
  }

  async #adoptStored(): Promise<void> {
    const stored = await this.#store.get(PLAYED_GAMES, this.record.id);
    if (stored && stored.revision > this.record.revision) this.#adopt(stored);
  }

  #adopt(stored: PlayedGame): void {
    this.#adoptions += 1;
    this.#undone = [];
    this.#show(stored);
  }

  #show(record: PlayedGame): void {
    this.record = record;
    this.now = this.#timers.now();
    this.refusal = undefined;
    this.#turn.abort();
    if (this.#closed) return;
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    for (const seat of SEATS) {
      const act = (action: Action): void => {
        if (!signal.aborted) this.#act(seat, action);
      };
      this.players[seat].attend({ game: record.game, seat, signal, act });
    }
  }
}
