import type { Cancel, Timers } from '../../../lib/clock/timers.ts';
import type { Action } from '../../../lib/game/action.ts';
import type { Refusal } from '../../../lib/game/refusal.ts';
import { bySeat, type BySeat, type Seat } from '../../../lib/game/seat.ts';
import type { Step } from '../../../lib/game/step.ts';
import type { RoomCommand } from '../../../lib/online/protocol.ts';
import { mayAskUndo, timeRunsOutAt, type Room } from '../../../lib/online/room.ts';
import type { PlayedGame } from '../games/played-game.ts';
import { Session, TICK_MS } from '../games/session.ts';
import type { Player } from '../players/player.ts';
import { playedGameOf } from './played-game.ts';
import type { RemoteRoom } from './remote-room.svelte.ts';

/** What a player stands to lose while the server is silent. */
export interface Risk {
  /** It may be running even on the other player's turn, since their move would not be heard. */
  readonly clock: 'none' | 'runs' | 'may-run';
  /** The least time left before the game can be lost, on the clock or for being away. */
  readonly forfeitInMs: number;
}

/**
 * A game that a server referees, for one of its players or for a spectator. Its moves, clocks and
 * result are the server's alone.
 */
export class OnlineSession extends Session {
  readonly players: BySeat<Player>;
  readonly record: PlayedGame;
  readonly room: Room;
  readonly remote: RemoteRoom;
  readonly seat: Seat | undefined;
  now: number;

  constructor(remote: RemoteRoom, opened: Room, seat: Seat | undefined) {
    super();
    this.remote = remote;
    this.seat = seat;
    this.room = $derived(remote.confirmed ?? opened);
    this.record = $derived(playedGameOf(remote.id, this.room, seat));
    this.now = $state(remote.socket.serverTime());
    const input: Player['input'] = (action) => {
      // A tap that comes before the last move is confirmed was not meant for the next turn.
      if ('point' in action && this.step?.seat === seat && !this.ownStep) return;
      this.perform({ type: 'act', action, turn: this.#foreseen.turn });
    };
    this.players = bySeat((each) => ({ attend: () => undefined, ...(each === seat && { input }) }));
  }

  override get unsent(): Action[] {
    if (this.game.result) return [];
    return this.remote.unsent.flatMap((command) => (command.type === 'act' ? command.action : []));
  }

  override get ownStep(): Step | undefined {
    return this.#foreseen.turn === this.room.turn ? super.ownStep : undefined;
  }

  get refusal(): Refusal | undefined {
    const { failure, wasSent } = this.remote.refused.current ?? {};
    return failure?.code === 'rules' && !wasSent ? failure.refusal : undefined;
  }

  get canUndo(): boolean {
    return this.seat !== undefined && mayAskUndo(this.#foreseen, this.seat);
  }

  /** There is none while the server answers, for a spectator, or once the game is over. */
  get risk(): Risk | undefined {
    const { seat, room, step } = this;
    const { isSilent, heardAt, graceMs } = this.remote.socket;
    if (!isSilent || seat === undefined || !step) return undefined;
    const { remainingMs } = room.game.clocks[seat];
    const isToAct = step.seat === seat;
    const timeoutAt = isToAct ? timeRunsOutAt(room) : heardAt + remainingMs;
    return {
      clock: remainingMs === Infinity ? 'none' : isToAct ? 'runs' : 'may-run',
      forfeitInMs: Math.max(0, Math.min(timeoutAt, heardAt + graceMs) - this.now),
    };
  }

  /** Runs the clocks, until the returned function is called. */
  open(timers: Timers): Cancel {
    return timers.every(TICK_MS, () => (this.now = this.remote.socket.serverTime()));
  }

  /** Asks the other player, who decides. */
  undo(): void {
    this.perform({ type: 'ask-undo', turn: this.#foreseen.turn });
  }

  answerUndo(type: 'allow-undo' | 'refuse-undo'): void {
    this.perform({ type, turn: this.room.turn });
  }

  /** Returns whether the command is on its way. */
  perform(command: RoomCommand): boolean {
    return this.seat !== undefined && this.remote.perform(this.seat, command);
  }

  get #foreseen(): Room {
    return this.seat === undefined ? this.room : this.remote.foresee(this.seat, this.room);
  }
}
