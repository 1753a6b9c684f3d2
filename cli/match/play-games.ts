import { SEATS } from '../../lib/game/seat.ts';
import { Contestant } from './contestant.ts';
import type { MatchGame } from './match-game.ts';
import type { OpeningBook } from './openings.ts';
import { playGame } from './referee.ts';
import type { MatchSettings } from './settings.ts';

interface Schedule {
  readonly settings: MatchSettings;
  readonly book: OpeningBook;
  /** The games to play, in order. */
  readonly indices: readonly number[];
  readonly concurrency: number;
  /** Abandons the games in progress, and reports none of them. */
  readonly signal: AbortSignal;
  readonly onGame: (game: MatchGame) => void;
}

/** However this ends, every engine has been ended first. */
export async function playGames(schedule: Schedule): Promise<void> {
  const { settings, book, indices, concurrency, signal, onGame } = schedule;
  const tables = Array.from({ length: Math.min(concurrency, indices.length) }, () =>
    SEATS.map((seat) => new Contestant(settings, seat)),
  );
  const waiting = indices.values();
  let isOver = false;

  const playAt = async (table: Contestant[]): Promise<void> => {
    for (const index of waiting) {
      if (isOver || signal.aborted) return;
      const game = await playGame(index, book.forPair(index >> 1), table, settings);
      if (!isOver && !signal.aborted) onGame(game);
    }
  };
  const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
  try {
    await Promise.race([Promise.all(tables.map(playAt)), aborted]);
  } finally {
    isOver = true;
    await Promise.all(tables.flat().map((contestant) => contestant.retire()));
  }
}
