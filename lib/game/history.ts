import type { LoggedAction } from './action.ts';
import { applyLogged, continueFrom, createGame, type Game } from './game.ts';
import { describeRefusal } from './refusal.ts';
import type { Seat } from './seat.ts';
import { describeSettingsError } from './settings.ts';

/** The game as it stood at the start and after each action, so one entry more than its log. */
export function replay(game: Game): [Game, ...Game[]] {
  const created = createGame(game.settings, 0);
  if (!created.ok) throw new Error(describeSettingsError(created.error));
  let current = { ...created.value, stopwatch: game.stopwatch };
  const games: [Game, ...Game[]] = [current];
  for (const logged of game.log) {
    const applied = applyLogged(current, logged);
    if (!applied.ok) throw new Error(describeRefusal(applied.error));
    games.push((current = applied.value));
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
  const counts = (logged: LoggedAction): boolean =>
    (seat === undefined || logged.seat === seat) &&
    logged.action.type !== 'offer-draw' &&
    logged.action.type !== 'decline-draw';
  return log.map(counts).lastIndexOf(true);
}
