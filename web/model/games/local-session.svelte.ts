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
import type { GameStarter } from './game-starter.ts';
import { isAtStake, isTimed, wasOnline, type PlayedGame } from './played-game.ts';
import { countResult, givenUp, revised, saveRevision, withTimeJudged } from './revision.ts';
import { Session, TICK_MS, type LocalControls } from './session.ts';

type Dependencies = { store: Store; timers: Timers; starter: Pick<GameStarter, 'playOn'> };

/** A game at this device: it referees its players' actions, runs the clocks and saves every change. */
export class LocalSession extends Session implements LocalControls {
  override readonly local: LocalControls = this;
  readonly players: BySeat<Player>;
  record: PlayedGame;
  now: number = $state(0);
  refusal: Refusal | undefined = $state.raw();
  /** Whether the game is no longer in the library, so that nothing more can be done in it. */
  isDropped: boolean = $state(false);
  readonly #saves = new Queue();
  #undone = $state.raw<readonly Game[]>([]);
  #turn = new AbortController();
  #closed = false;
  /** Whether the game goes on when the open question is answered. Any other pause outlasts it. */
  #resumesOnAnswer = false;

  /** Counts the times that another tab's version has replaced this one's. */
  #adoptions = 0;
  readonly #uses: Dependencies;

  constructor(uses: Dependencies, record: PlayedGame, players: BySeat<Player>) {
    super();
    this.record = $state.raw(record);
    this.players = players;
    this.now = uses.timers.now();
    this.#uses = uses;
  }

  get canUndo(): boolean {
    return (
      !wasOnline(this.record) && this.ownSeat !== undefined && canUndo(this.game, this.#undoSeat)
    );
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
    const stopTicking = this.#uses.timers.every(TICK_MS, () => this.#tick());
    const unwatch = this.#uses.store.watch(PLAYED_GAMES, () => void this.#adoptStored());
    const { record } = this;
    this.#show(record);
    void this.#saves.run(() => countResult(this.#uses.store, record));
    return () => {
      stopTicking();
      unwatch();
      this.#turn.abort();
      this.#closed = true;
    };
  }

  /** A finished game stays finished, so undoing its end starts another. */
  undo(): void {
    if (!this.canUndo) return;
    const now = this.#uses.timers.now();
    const earlier = undo(this.game, now, this.#undoSeat);
    if (this.game.result) return this.#uses.starter.playOn(this.record, earlier);
    this.#undone = [...this.#undone, this.game];
    this.#commit({ game: this.#stillPaused(earlier, now), helped: true });
  }

  redo(): void {
    const game = this.#undone.at(-1);
    if (!game) return;
    this.#undone = this.#undone.slice(0, -1);
    const now = this.#uses.timers.now();
    this.#commit({ game: this.#stillPaused(continueFrom(game, now), now) });
  }

  pause(): void {
    this.#resumesOnAnswer = false;
    this.#tick();
    if (this.step && !isPaused(this.game))
      this.#commit({ game: pause(this.game, this.#uses.timers.now()) });
  }

  resume(): void {
    if (isPaused(this.game)) this.#commit({ game: resume(this.game, this.#uses.timers.now()) });
  }

  async whilePaused<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    const wasPaused = isPaused(this.game);
    this.pause();
    this.#resumesOnAnswer = !wasPaused;
    const answer = await ask();
    if (this.#resumesOnAnswer) this.resume();
    return answer;
  }

  /** Stops a person's clock, for leaving. Without one, nothing runs while the game is closed. */
  setAside(): void {
    if (isTimed(this.record)) this.pause();
  }

  giveUp(): void {
    this.#undone = [];
    if (!this.game.result) this.#commit({ game: givenUp(this.record, this.#uses.timers.now()) });
  }

  noteHelp(): void {
    if (!this.record.helped && !this.game.result) this.#commit({ helped: true });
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
    const now = this.#uses.timers.now();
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
    const { step, record } = this;
    if (!step || this.isDropped) return;
    this.now = this.#uses.timers.now();
    // An engine's clock stands still until it is able to think.
    const state = this.players[step.seat].thinking?.state;
    const isHeldUp = state === 'loading' || state === 'failed';
    const game = isHeldUp ? continueFrom(record.game, this.now) : withTimeJudged(record, this.now);
    if (game.result && !isAtStake(record)) {
      this.#drop();
      void this.#saves.run(() => this.#uses.store.delete(PLAYED_GAMES, record.id));
    } else if (game.result) {
      this.#undone = [];
      this.#commit({ game });
    } else if (game !== this.game) {
      // Time given back to an engine must not restart its search.
      this.record = { ...this.record, game };
    }
  }

  #commit(change: Partial<PlayedGame>): void {
    if (this.isDropped) return;
    const after = revised(this.record, change);
    const adoptions = this.#adoptions;
    this.#show(after);
    // In order, so that nothing built on a revision that lost to another tab is ever stored.
    void this.#saves.run(async () => {
      if (adoptions !== this.#adoptions || (await saveRevision(this.#uses.store, after))) return;
      const stored = await this.#uses.store.get(PLAYED_GAMES, after.id);
      if (stored) this.#adopt(stored);
    });
  }

  async #adoptStored(): Promise<void> {
    const stored = await this.#uses.store.get(PLAYED_GAMES, this.record.id);
    if (stored && stored.revision > this.record.revision) this.#adopt(stored);
    // A move here would bring back a game that another tab has deleted or replaced.
    else if (!stored && !this.#uses.store.trouble) this.#drop();
  }

  #drop(): void {
    this.isDropped = true;
    this.#turn.abort();
  }

  #adopt(stored: PlayedGame): void {
    this.#adoptions += 1;
    this.#undone = [];
    this.#show(stored);
  }

  #show(record: PlayedGame): void {
    this.record = record;
    this.now = this.#uses.timers.now();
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
