import type { SearchReport } from '../../../lib/engine/api.ts';
import type { Action } from '../../../lib/game/action.ts';
import type { Game } from '../../../lib/game/game.ts';
import type { Seat } from '../../../lib/game/seat.ts';

/** One state of the game, as it is put before one seat. */
export interface Turn {
  readonly game: Game;
  readonly seat: Seat;
  /** Aborted when the game changes or is left. After that, `act` does nothing. */
  readonly signal: AbortSignal;
  act(action: Action): void;
}

/** What a player that computes its moves shows of its work. Every field is reactive. */
export interface Thinking {
  readonly state: 'idle' | 'loading' | 'searching' | 'failed';
  /** The latest report, which stays after its search has ended. */
  readonly report: SearchReport | undefined;
  /** The latest answer came from the opening book, and so has no report. */
  readonly usedBook: boolean;
  /** Ends the search with the best move so far. */
  hurry(): void;
  /** Tries again after a failure. */
  retry(): void;
}

/** Whoever fills a seat. The screen asks only this of it, and never what kind it is. */
export interface Player {
  /** Called with every state of the game, whoever is to act. */
  attend(turn: Turn): void;
  /** Present if the board and the buttons of this screen act for the player. */
  readonly input?: (action: Action) => void;
  readonly thinking?: Thinking;
}

/** A person at this device. */
export function createPersonPlayer(): Player {
  let current: Turn | undefined;
  return {
    attend: (turn) => (current = turn),
    input: (action) => current?.act(action),
  };
}
