import { isDeadPosition } from '../rules/dead-position.ts';
import { winningLine } from '../rules/five.ts';
import { foulAt } from '../rules/foul.ts';
import { afterMove, isFull, type Move } from '../rules/position.ts';
import type { StepAction } from './action.ts';
import type { Refusal } from './refusal.ts';
import type { GameResult, PlayedFoul } from './result.ts';
import { otherSeat } from './seat.ts';
import { seatOf, type GameState } from './state.ts';
import { refusalAt, type Step } from './step.ts';

const WRONG_STEP: Refusal = { code: 'wrong-step' };

/** What an action does to the board and the opening. `referee` deals with turns and clocks. */
export function takeStep(state: GameState, step: Step, action: StepAction): GameState | Refusal {
  const [stage, ...stages] = state.stages;
  const advanced = { ...state, stages };
  switch (action.type) {
    case 'place':
      if (step.kind !== 'move') return WRONG_STEP;
      return refusalAt(state, action.point) ?? play(advanced, action.point);
    case 'pass':
      return step.kind === 'move' && step.canPass ? play(state, 'pass') : { code: 'cannot-pass' };
    case 'swap':
      return step.kind === 'swap' ? { ...advanced, black: otherSeat(state.black) } : WRONG_STEP;
    case 'keep':
      return step.kind === 'swap' ? advanced : WRONG_STEP;
    case 'add-two':
    case 'offer-ten':
      if (stage?.kind !== 'swap' || stage.alternative?.type !== action.type) return WRONG_STEP;
      return { ...state, stages: stage.alternative.stages };
    case 'declare': {
      if (step.kind !== 'declare') return WRONG_STEP;
      const [{ min, max }, { count }] = [step, action];
      const fits = Number.isInteger(count) && count >= min && count <= max;
      return fits ? { ...advanced, declared: count } : { code: 'bad-count', min, max };
    }
    case 'offer': {
      if (step.kind !== 'offer') return WRONG_STEP;
      const offers = [...state.offers, action.point];
      const next = step.remaining > 1 ? state : advanced;
      return refusalAt(state, action.point) ?? { ...next, offers };
    }
    case 'choose':
      if (step.kind !== 'choose') return WRONG_STEP;
      return refusalAt(state, action.point) ?? play({ ...advanced, offers: [] }, action.point);
    default:
      return WRONG_STEP;
  }
}

function play(state: GameState, move: Move): GameState {
  const foul = foulIn(state, move);
  const played: GameState = {
    ...state,
    position: afterMove(state.position, move),
    moves: [...state.moves, move],
    claimable: undefined,
    lapsed: state.claimable,
  };
  if (!foul) return { ...played, result: resultAfter(played, move) };
  // Even a full board waits for White, who can claim the foul or pass.
  if (state.settings.fouls === 'claimed') return { ...played, claimable: foul };
  return { ...played, result: { reason: 'foul', winner: seatOf(state, 'white'), foul } };
}

function foulIn({ settings, position }: GameState, move: Move): PlayedFoul | undefined {
  if (move === 'pass' || settings.rule !== 'renju' || position.toMove !== 'black') return undefined;
  const foul = foulAt(position, move);
  return foul && { ...foul, point: move };
}

function resultAfter(played: GameState, move: Move): GameResult | undefined {
  const { position, settings, moves } = played;
  const line = move !== 'pass' && winningLine(position, settings.rule, move);
  if (line) return { reason: 'five', winner: otherSeat(seatOf(played, position.toMove)), line };
  if (move === 'pass' && moves.at(-2) === 'pass') return { reason: 'passes' };
  if (isFull(position)) return { reason: 'full-board' };
  return isDeadPosition(position, settings.rule) ? { reason: 'dead-position' } : undefined;
}
