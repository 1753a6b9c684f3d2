import { startingClock, type Clock } from '../clock/clock.ts';
import type { Point } from '../rules/point.ts';
import type { Colour, Move, Position } from '../rules/position.ts';
import { OPENING_STAGES, type Stage } from './opening-rule.ts';
import type { GameResult, PlayedFoul } from './result.ts';
import { bySeat, otherSeat, type BySeat, type Seat } from './seat.ts';
import type { GameSettings } from './settings.ts';

/** Everything that follows from the settings and the actions so far. */
export interface GameState {
  readonly settings: GameSettings;
  readonly position: Position;
  /** The stones and passes played, in order. A set-up position is not among them. */
  readonly moves: readonly Move[];
  /** The seat that holds Black now. */
  readonly black: Seat;
  /** What is left of the opening rule. `nextStep` says what it asks for. */
  readonly stages: readonly Stage[];
  /** How many fifth moves were declared. */
  readonly declared?: number | undefined;
  /** The fifth moves on offer. They are not in the position. */
  readonly offers: readonly Point[];
  /** A foul in the last move that White can claim. Do not show it: White must spot it unaided. */
  readonly claimable?: PlayedFoul | undefined;
  /** A foul that can no longer be claimed, because White has just moved instead. */
  readonly lapsed?: PlayedFoul | undefined;
  /** The seat whose offer of a draw stands. */
  readonly drawOffer?: Seat | undefined;
  /** The seats that have offered a draw during this step. Each may do so once. */
  readonly drawOfferedBy: readonly Seat[];
  /** The clocks as the last action left them. `clocksAt` reads them live. */
  readonly clocks: BySeat<Clock>;
  /** When the last action was taken, in milliseconds of play. */
  readonly atMs: number;
  readonly result?: GameResult | undefined;
}

export function startingState(settings: GameSettings, position: Position): GameState {
  return {
    settings,
    position,
    moves: [],
    black: position.toMove === 'black' ? settings.starter : otherSeat(settings.starter),
    stages: OPENING_STAGES[settings.opening],
    offers: [],
    drawOfferedBy: [],
    clocks: bySeat((seat) => startingClock(settings.clocks[seat])),
    atMs: 0,
  };
}

export function seatOf({ black }: GameState, colour: Colour): Seat {
  return colour === 'black' ? black : otherSeat(black);
}

export function colourOf({ black }: GameState, seat: Seat): Colour {
  return seat === black ? 'black' : 'white';
}
