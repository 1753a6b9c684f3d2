import type { Cancel, Timers } from '../../../lib/clock/timers.ts';
import type { Refusal } from '../../../lib/game/refusal.ts';
import { bySeat, type BySeat, type Seat } from '../../../lib/game/seat.ts';
import type { RoomCommand, Denial } from '../../../lib/online/protocol.ts';
import { mayAskUndo, type Room } from '../../../lib/online/room.ts';
import type { PlayedGame } from '../games/played-game.ts';
import { Session, TICK_MS } from '../games/session.ts';
import type { Player } from '../players/player.ts';
import { playedGameOf } from './played-game.ts';
import type { RemoteRoom } from './remote-room.svelte.ts';

/** A game that a server referees, for one of its players or for a spectator. */
export class OnlineSession extends Session {
  readonly players: BySeat<Player>;
  readonly record: PlayedGame;
  readonly room: Room;
  now: number;
  /** Why the last deed was refused, until the game changes. */
  denial: Denial | undefined;
  readonly #remote: RemoteRoom;
  readonly #seat: Seat | undefined;

  constructor(remote: RemoteRoom, opened: Room, seat: Seat | undefined) {
    super();
    this.#remote = remote;
    this.#seat = seat;
    this.room = $derived(remote.room ?? opened);
    this.record = $derived(playedGameOf(remote.id, this.room, seat));
    this.now = $state(remote.serverTime());
    this.denial = $derived(remote.confirmed && undefined);
    const input: Player['input'] = (action) =>
      void this.perform({ type: 'act', action, turn: this.room.turn });
    this.players = bySeat((each) => ({ attend: () => undefined, ...(each === seat && { input }) }));
  }

  get refusal(): Refusal | undefined {
    return this.denial?.code === 'rules' ? this.denial.refusal : undefined;
  }

  get canUndo(): boolean {
    return this.#seat !== undefined && mayAskUndo(this.room, this.#seat);
  }

  /** Runs the clocks, until the returned function is called. */
  open(timers: Timers): Cancel {
    return timers.every(TICK_MS, () => (this.now = this.#remote.serverTime()));
  }

  /** Asks the other player, who decides. */
  undo(): void {
    void this.perform({ type: 'ask-undo' });
  }

  /** Resolves with whether it was done. */
  async perform(deed: RoomCommand): Promise<boolean> {
    if (this.#seat === undefined) return false;
    this.denial = await this.#remote.perform(this.#seat, deed);
    return this.denial === undefined;
  }
}
