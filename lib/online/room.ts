import type { Action } from '../game/action.ts';
import { apply, createGame, pause, resume, type Game } from '../game/game.ts';
import { canUndo, undo } from '../game/history.ts';
import { otherSeat, SEATS, type BySeat, type Seat } from '../game/seat.ts';
import { nextStep } from '../game/step.ts';
import { LIMITS } from './limits.ts';
import { withDistinctNames } from './names.ts';
import type { RoomCommand, Denial, Person, RoomEvent } from './protocol.ts';

/** An online game and what is said around it. It follows from its events, on the server and in each page. */
export interface Room {
  readonly players: BySeat<Person>;
  readonly earlierScore: BySeat<number>;
  readonly game: Game;
  readonly isListed: boolean;
  /** Why the server ended the game as abandoned, if it did. */
  readonly forfeit?: 'away' | 'idle';
  readonly startedAt: number;
  readonly lastEventAt: number;
  /** Counts the steps taken and the undos, so that it never names two positions. */
  readonly turn: number;
  readonly undoAskedBy?: Seat | undefined;
  /** Each request for an undo so far. A player may ask once in a turn. */
  readonly undoRequests: readonly { readonly seat: Seat; readonly turn: number }[];
  readonly rematchWantedBy: readonly Seat[];
  readonly rematchRequests: number;
  readonly chat: readonly { readonly seat: Seat; readonly text: string }[];
}

/** The most requests for an undo, and for a rematch, in one game. Without a limit a game's events could grow for ever. */
const MOST_REQUESTS = 50;
const ANY_TIME_ACTIONS: readonly Action['type'][] = [
  'resign',
  'abandon',
  'offer-draw',
  'accept-draw',
  'decline-draw',
];

export function seatIn({ players }: Room, player: string | undefined): Seat | undefined {
  return SEATS.find((seat) => players[seat].id === player);
}

export function mayAskUndo(room: Room, seat: Seat): boolean {
  const { game, turn, undoRequests, undoAskedBy } = room;
  const hasAsked = undoRequests.some((request) => request.seat === seat && request.turn === turn);
  const isAllowed = undoAskedBy === undefined && undoRequests.length < MOST_REQUESTS;
  return isAllowed && !hasAsked && !game.result && canUndo(game, seat);
}

/** The moves that go if the undo that was asked for is allowed. A choice of colour has none. */
export function movesToUndo({ game, undoAskedBy }: Room): Game['moves'] {
  return undoAskedBy === undefined ? [] : game.moves.slice(undo(game, 0, undoAskedBy).moves.length);
}

/** By the server's clock, when the player to act runs out of time. Infinite if no clock runs. */
export function timeRunsOutAt({ game }: Room): number {
  const seat = nextStep(game)?.seat;
  if (seat === undefined || !game.stopwatch.running) return Infinity;
  return game.stopwatch.zeroAt + game.atMs + game.clocks[seat].remainingMs;
}

/**
 * Whether a command was meant for another position, as one that was held up on its way may be. It
 * is asked only of new commands, since the first release stored offers and answers that were late.
 */
export function isStale(room: Room, command: RoomCommand): boolean {
  if (command.type === 'act' && ['resign', 'abandon'].includes(command.action.type)) return false;
  return 'turn' in command && command.turn !== undefined && command.turn !== room.turn;
}

function act(
  room: Room,
  seat: Seat,
  { action, turn }: RoomCommand & { type: 'act' },
  at: number,
): Room | Denial {
  const isStep = !ANY_TIME_ACTIONS.includes(action.type);
  const applied = apply(room.game, seat, action, at);
  if (!applied.ok) return { code: 'rules', refusal: applied.error };
  if (isStep && turn !== room.turn) return { code: 'stale' };
  const game = applied.value;
  // Playing on declines a request for an undo.
  return isStep || game.result
    ? { ...room, game, turn: room.turn + 1, undoAskedBy: undefined }
    : { ...room, game };
}

function afterCommand(room: Room, seat: Seat, command: RoomCommand, at: number): Room | Denial {
  const { game, turn, undoAskedBy, undoRequests, rematchWantedBy, chat } = room;
  switch (command.type) {
    case 'act':
      return act(room, seat, command, at);
    case 'ask-undo':
      if (!mayAskUndo(room, seat)) return { code: 'cannot-undo' };
      return { ...room, undoAskedBy: seat, undoRequests: [...undoRequests, { seat, turn }] };
    case 'allow-undo':
    case 'refuse-undo':
      if (undoAskedBy !== otherSeat(seat)) return { code: 'cannot-undo' };
      if (command.type === 'refuse-undo') return { ...room, undoAskedBy: undefined };
      return { ...room, game: undo(game, at, undoAskedBy), turn: turn + 1, undoAskedBy: undefined };
    case 'rematch':
      if (!game.result) return { code: 'not-over' };
      if (rematchWantedBy.includes(seat)) return { code: 'stale' };
      if (room.rematchRequests >= MOST_REQUESTS) return { code: 'too-many-wishes' };
      return {
        ...room,
        rematchWantedBy: [...rematchWantedBy, seat],
        rematchRequests: room.rematchRequests + 1,
      };
    case 'no-rematch':
      return rematchWantedBy.includes(seat)
        ? { ...room, rematchWantedBy: rematchWantedBy.filter((each) => each !== seat) }
        : { code: 'stale' };
    case 'chat':
      if (chat.length >= LIMITS.chatLines) return { code: 'too-much-chat' };
      return { ...room, chat: [...chat, { seat, text: command.text }] };
  }
}

function open({
  players,
  settings,
  earlierScore,
  isListed = false,
  at,
}: RoomEvent & { type: 'start' }): Room | Denial {
  const created = createGame(settings, at);
  if (!created.ok) return { code: 'bad-settings' };
  const [host, guest] = withDistinctNames(players);
  const untouched = {
    turn: 0,
    undoRequests: [],
    rematchWantedBy: [],
    rematchRequests: 0,
    chat: [],
  };
  return {
    players: [host, guest],
    earlierScore,
    isListed,
    game: created.value,
    startedAt: at,
    lastEventAt: at,
    ...untouched,
  };
}

/** The room after one more event, or why that cannot happen. There is no room before its start. */
export function afterEvent(room: Room | undefined, event: RoomEvent): Room | Denial {
  if (event.type === 'start') return room ? { code: 'not-found' } : open(event);
  if (!room) return { code: 'not-found' };
  if (event.type === 'hidden') return room;
  const next =
    event.type === 'outage'
      ? { ...room, game: resume(pause(room.game, event.since), event.at) }
      : afterCommand(room, event.seat, event.deed, event.at);
  if ('code' in next) return next;
  const forfeit = event.type === 'deed' ? event.forfeit : undefined;
  return { ...next, lastEventAt: event.at, ...(forfeit && { forfeit }) };
}

/** The id of a game's rematch. Both ends can work it out, so it needs no message. */
export function rematchId(id: string): string {
  const [first, count = '1'] = id.split('-');
  return `${first}-${Number(count) + 1}`;
}
