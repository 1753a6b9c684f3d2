import { forbiddenPoints, foulAt } from '../rules/foul.ts';
import { allPoints, isOnBoard, type Point } from '../rules/point.ts';
import type { Colour } from '../rules/position.ts';
import { equivalentPoints } from '../rules/symmetry.ts';
import type { StepAction } from './action.ts';
import { isInZone, type SwapAlternative, type Zone } from './opening-rule.ts';
import type { Refusal } from './refusal.ts';
import type { Seat } from './seat.ts';
import { seatOf, type GameState } from './state.ts';

/** What the game waits for, and from whom. Each kind names the actions that answer it. */
export type Step = { readonly seat: Seat } & (
  | {
      /** `place`, or `pass`. */
      readonly kind: 'move';
      /** The colour of the stone. In an opening a player may place both colours. */
      readonly colour: Colour;
      /** From 1. */
      readonly number: number;
      readonly zone: Zone | undefined;
      readonly inOpening: boolean;
      readonly canPass: boolean;
    }
  /** `swap`, `keep`, or the alternative if there is one. */
  | { readonly kind: 'swap'; readonly alternative: SwapAlternative | undefined }
  /** `declare`. */
  | { readonly kind: 'declare'; readonly min: number; readonly max: number }
  /** `offer`, once for each fifth move that remains. */
  | { readonly kind: 'offer'; readonly count: number; readonly remaining: number }
  /** `choose`. */
  | { readonly kind: 'choose'; readonly offers: readonly Point[] }
);

export const STONES_BEFORE_A_PASS = 3;

/** Undefined once the game is over. */
export function nextStep(state: GameState): Step | undefined {
  if (state.result) return undefined;
  const { position, moves, offers } = state;
  const inOpening = state.stages.length > 0;
  const stage = state.stages[0] ?? { kind: 'move', by: position.toMove };
  const seat = seatOf(state, stage.by);
  switch (stage.kind) {
    case 'move': {
      const canPass = !inOpening && position.stones.size >= STONES_BEFORE_A_PASS;
      const [colour, number] = [position.toMove, moves.length + 1];
      return { kind: 'move', seat, colour, number, zone: stage.zone, inOpening, canPass };
    }
    case 'swap':
      return { kind: 'swap', seat, alternative: stage.alternative?.type };
    case 'declare':
      return { kind: 'declare', seat, min: 1, max: stage.max };
    case 'offer': {
      const count = stage.count ?? state.declared ?? 1;
      return { kind: 'offer', seat, count, remaining: count - offers.length };
    }
    case 'choose':
      return { kind: 'choose', seat, offers };
  }
}

/** What choosing a point means at the current step. */
export function actionAt(state: GameState, point: Point): StepAction {
  const kind = nextStep(state)?.kind;
  return { type: kind === 'offer' || kind === 'choose' ? kind : 'place', point };
}

/** Why the current step cannot take this point, if it cannot. */
export function refusalAt(state: GameState, point: Point): Refusal | undefined {
  const { position, offers } = state;
  const step = nextStep(state);
  if (!step) return { code: 'game-over' };
  if (!isOnBoard(point, position.size)) return { code: 'off-board', point };
  if (position.stones.has(point)) return { code: 'occupied', point };
  switch (step.kind) {
    case 'move': {
      const { zone } = step;
      if (zone && !isInZone(point, zone, position.size)) return { code: 'wrong-zone', point, zone };
      const foul = foulsAreBlocked(state) ? foulAt(position, point) : undefined;
      return foul && { code: 'forbidden', point, foul };
    }
    case 'offer': {
      const sameAs = equivalentPoints(position, point).find((each) => offers.includes(each));
      return sameAs && { code: 'symmetric-offer', point, sameAs };
    }
    case 'choose':
      return offers.includes(point) ? undefined : { code: 'not-offered', point };
    default:
      return { code: 'wrong-step' };
  }
}

/** The points that can be placed, offered or chosen now. */
export function playablePoints(state: GameState): Point[] {
  return allPoints(state.position.size).filter((point) => !refusalAt(state, point));
}

/** The forbidden points to mark. The other foul modes leave the players to see them. */
export function markedFouls(state: GameState): Point[] {
  return !state.result && foulsAreBlocked(state) ? forbiddenPoints(state.position) : [];
}

function foulsAreBlocked({ settings, position }: GameState): boolean {
  return settings.rule === 'renju' && settings.fouls === 'blocked' && position.toMove === 'black';
}
