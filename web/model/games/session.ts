import type { Action } from '../../../lib/game/action.ts';
import { isPaused, type Game } from '../../../lib/game/game.ts';
import type { Refusal } from '../../../lib/game/refusal.ts';
import { SEATS, type BySeat, type Seat } from '../../../lib/game/seat.ts';
import { nextStep, type Step } from '../../../lib/game/step.ts';
import type { Player } from '../players/player.ts';
import type { PlayedGame } from './played-game.ts';

/** Controls that need no opponent's consent, which only a game wholly at this device has. */
export interface LocalControls {
  readonly canRedo: boolean;
  redo(): void;
  pause(): void;
  resume(): void;
  noteHelp(): void;
  /** Stops the clocks for as long as a question is open. */
  whilePaused<Answer>(ask: () => Promise<Answer>): Promise<Answer>;
}

/** How often the clocks on screen are redrawn. */
export const TICK_MS = 100;

/** One open game, as its screen sees it, whoever referees it. */
export abstract class Session {
  abstract readonly players: BySeat<Player>;
  abstract readonly record: PlayedGame;
  abstract readonly now: number;
  /** Why the last action was refused, until the game changes. */
  abstract readonly refusal: Refusal | undefined;
  abstract readonly canUndo: boolean;
  readonly local?: LocalControls;

  abstract undo(): void;

  get game(): Game {
    return this.record.game;
  }

  /** What was done at this screen, and the game's referee has yet to confirm. */
  get unsent(): readonly Action[] {
    return [];
  }

  get step(): Step | undefined {
    return nextStep(this.game);
  }

  /** The step that someone at this screen can take now. */
  get ownStep(): Step | undefined {
    const { step } = this;
    return step && this.players[step.seat].input && !isPaused(this.game) ? step : undefined;
  }

  /** The seat that this screen speaks for: of two, the one to act. */
  get ownSeat(): Seat | undefined {
    const seats = this.ownSeats;
    return seats.find((seat) => seat === this.step?.seat) ?? seats.at(0);
  }

  /** Acts for a seat at this screen. */
  input(action: Action, seat: Seat | undefined = this.ownSeat): void {
    if (seat !== undefined) this.players[seat].input?.(action);
  }

  get ownSeats(): Seat[] {
    return SEATS.filter((seat) => this.players[seat].input);
  }
}
