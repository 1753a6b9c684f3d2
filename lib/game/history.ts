import { unwrap } from '../base/result.ts';
import { applyLogged, continueFrom, type Game } from './game.ts';
import { describeRefusal } from './refusal.ts';
import type { Seat } from './seat.ts';
import { startUntimed } from './untimed.ts';

/** The game as it stood at the start and after each action, so one entry more than its log. */
export function replay(game: Game): [Game, ...Game[]] {
  const games: [Game, ...Game[]] = [{ ...startUntimed(game.settings), stopwatch: game.stopwatch }];
  for (const [index, logged] of game.log.entries()) {
    games.push(unwrap(applyLogged(games[index], logged), describeRefusal));
  }
  return games;
}

export function canUndo(game: Game, seat?: Seat): boolean {
  return lastUndoable(game, seat) >= 0;
}

/**
 * Takes back the last action, or everything from that seat's last action on, and restores the
 * clocks. With nothing to take back it returns the same game. To redo, keep the game that was
 * undone and pass it to `continueFrom`.
 */
export function undo(game: Game, now: number, seat?: Seat): Game {
  const earlier = replay(game)[lastUndoable(game, seat)];
  return earlier ? continueFrom(earlier, now) : game;
}

function lastUndoable({ log }: Game, seat: Seat | undefined): number {
  return log.findLastIndex(
    ({ seat: actor, action: { type } }) =>
      actor === (seat ?? actor) && type !== 'offer-draw' && type !== 'decline-draw',
  );
}
