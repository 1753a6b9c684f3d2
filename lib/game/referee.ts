import { afterStep, afterThinking, type Clock } from '../clock/clock.ts';
import type { Action, LoggedAction, StepAction } from './action.ts';
import type { Refusal } from './refusal.ts';
import type { GameResult } from './result.ts';
import { bySeat, otherSeat, type BySeat, type Seat } from './seat.ts';
import type { GameState } from './state.ts';
import { nextStep, type Step } from './step.ts';
import { takeStep } from './take-step.ts';

/** The state after one action, or why the rules refuse it. */
export function referee(before: GameState, logged: LoggedAction): GameState | Refusal {
  const { seat, action, atMs } = logged;
  const step = nextStep(before);
  if (!step) return { code: 'game-over' };
  const state = { ...before, clocks: runClocks(before, atMs), atMs };
  const timeIsUp = state.clocks[step.seat].remainingMs === 0;
  if (timeIsUp !== (action.type === 'timeout')) {
    return { code: timeIsUp ? 'out-of-time' : 'time-left' };
  }
  return atAnyTime(state, seat, action) ?? inTurn(state, step, seat, action);
}

/** The clocks at a later moment of play, if nobody has acted by then. */
export function runClocks(state: GameState, atMs: number): BySeat<Clock> {
  const thinker = nextStep(state)?.seat;
  return bySeat((seat) =>
    afterThinking(state.clocks[seat], seat === thinker ? atMs - state.atMs : 0),
  );
}

function atAnyTime(state: GameState, seat: Seat, action: Action): GameState | Refusal | undefined {
  switch (action.type) {
    case 'resign':
    case 'abandon':
      return ended(state, { reason: action.type, winner: otherSeat(seat) });
    case 'offer-draw':
      if (state.drawOffer !== undefined || state.drawOfferedBy.includes(seat)) {
        return { code: 'draw-already-offered' };
      }
      return { ...state, drawOffer: seat, drawOfferedBy: [...state.drawOfferedBy, seat] };
    case 'accept-draw':
    case 'decline-draw':
      if (state.drawOffer !== otherSeat(seat)) return { code: 'no-draw-offer' };
      if (action.type === 'accept-draw') return ended(state, { reason: 'agreement' });
      return { ...state, drawOffer: undefined };
    default:
      return undefined;
  }
}

function inTurn(state: GameState, step: Step, seat: Seat, action: Action): GameState | Refusal {
  if (seat !== step.seat) return { code: 'not-your-turn' };
  if (action.type === 'timeout') {
    return ended(state, { reason: 'timeout', winner: otherSeat(seat) });
  }
  if (action.type === 'claim') {
    const foul = state.claimable;
    return foul ? ended(state, { reason: 'foul', winner: seat, foul }) : { code: 'no-foul' };
  }
  const next = takeStep(state, step, action as StepAction);
  if ('code' in next) return next;
  if (next.result) return ended(next, next.result);

  const turnPasses = nextStep(next)?.seat !== seat;
  const pressed = afterStep(next.clocks[seat], next.settings.clocks[seat], turnPasses);
  return {
    ...next,
    clocks: bySeat((each) => (each === seat ? pressed : next.clocks[each])),
    // Playing on declines the other player's offer.
    drawOffer: next.drawOffer === seat ? seat : undefined,
    drawOfferedBy: [],
  };
}

function ended(state: GameState, result: GameResult): GameState {
  return { ...state, result, drawOffer: undefined, claimable: undefined };
}
