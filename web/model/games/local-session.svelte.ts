import type { Action } from '../../../lib/game/action.ts';
import { apply, continueFrom, isPaused, pause, resume, type Game } from '../../../lib/game/game.ts';
import { canUndo, undo } from '../../../lib/game/history.ts';
import type { Refusal } from '../../../lib/game/refusal.ts';
import { SEATS, type BySeat, type Seat } from '../../../lib/game/seat.ts';
import type { Player } from '../players/player.ts';
import { loadRecord, watchRecord } from './game-store.ts';
import type { PlayedGame } from './played-game.ts';
import { givenUp, revised, saveRevision, withTimeJudged } from './revision.ts';
import { Session, type LocalControls } from './session.ts';

const TICK_MS = 100;

/** A game at this device: it referees its players' actions, runs the clocks and saves every change. */
export class LocalSession extends Session implements LocalControls {
  override readonly local: LocalControls = this;
  readonly players: BySeat<Player>;
  #record: PlayedGame;
  #now = $state(Date.now());
  #refusal = $state.raw<Refusal>();
  #undone = $state.raw<readonly Game[]>([]);
  #turn = new AbortController();
  #closed = false;
  #saving = Promise.resolve();
  /** Counts the times that another tab's version has replaced this one's. */
  #adoptions = 0;
  /** A game that was over when it was opened is history, and cannot be undone. */
  readonly #final: boolean;

  constructor(record: PlayedGame, players: BySeat<Player>) {
    super();
    this.#record = $state.raw(record);
    this.players = players;
    this.#final = record.game.result !== undefined;
  }

  get record(): PlayedGame {
    return this.#record;
  }

  get now(): number {
    return this.#now;
  }

  get refusal(): Refusal | undefined {
    return this.#refusal;
  }

  get canUndo(): boolean {
    return !this.#final && this.ownSeat !== undefined && canUndo(this.game, this.#undoSeat);
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Settles when every change so far has been stored. */
  get saved(): Promise<void> {
    return this.#saving;
  }

  /** Sets the game going, until the returned function is called. */
  open(): () => void {
    const timer = setInterval(() => this.#tick(), TICK_MS);
    const unwatch = watchRecord(this.#record.id, () => void this.#adoptStored());
    this.#show(this.#record);
    return () => {
      clearInterval(timer);
      unwatch();
      this.#turn.abort();
      this.#closed = true;
    };
  }

  undo(): void {
    if (!this.canUndo) return;
    const now = Date.now();
    const earlier = undo(this.game, now, this.#undoSeat);
    this.#undone = [...this.#undone, this.game];
    this.#commit({ game: this.#stillPaused(earlier, now), helped: true });
  }

  redo(): void {
    const game = this.#undone.at(-1);
    if (!game) return;
    this.#undone = this.#undone.slice(0, -1);
    const now = Date.now();
    this.#commit({ game: this.#stillPaused(continueFrom(game, now), now) });
  }

  pause(): void {
    this.#tick();
    if (this.step && !isPaused(this.game)) this.#commit({ game: pause(this.game, Date.now()) });
  }

  resume(): void {
    if (isPaused(this.game)) this.#commit({ game: resume(this.game, Date.now()) });
  }

  giveUp(): void {
    this.#commit({ game: givenUp(this.#record, Date.now()) });
  }

  noteHelp(): void {
    if (!this.#record.helped) this.#commit({ helped: true });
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
    const now = Date.now();
    const applied = apply(withTimeJudged(this.#record, now), seat, action, now);
    if (applied.ok) {
      this.#undone = [];
      this.#commit({ game: applied.value });
    } else {
      this.#refusal = applied.error;
      this.#tick();
    }
  }

  #tick(): void {
    if (!this.step) return;
    this.#now = Date.now();
    const game = withTimeJudged(this.#record, this.#now);
    if (game.result) {
      this.#undone = [];
      this.#commit({ game });
    } else if (game !== this.game) {
      // Time given back to an engine must not restart its search.
      this.#record = { ...this.#record, game };
    }
  }

  #commit(change: Partial<PlayedGame>): void {
    const before = this.#record;
    const after = revised(before, change);
    const adoptions = this.#adoptions;
    this.#show(after);
    // In order, so that nothing built on a revision that lost to another tab is ever stored.
    this.#saving = this.#saving.then(async () => {
      if (adoptions !== this.#adoptions || (await saveRevision(before, after))) return;
      const stored = await loadRecord(after.id);
      if (stored) this.#adopt(stored);
    });
  }

  async #adoptStored(): Promise<void> {
    const stored = await loadRecord(this.#record.id);
    if (stored && stored.revision > this.#record.revision) this.#adopt(stored);
  }

  #adopt(stored: PlayedGame): void {
    this.#adoptions += 1;
    this.#undone = [];
    this.#show(stored);
  }

  #show(record: PlayedGame): void {
    this.#record = record;
    this.#now = Date.now();
    this.#refusal = undefined;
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
