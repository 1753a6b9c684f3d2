import { threatAt } from '../board/board';
import { MAX_POINTS } from '../board/grid';
import { toMove } from '../board/position';
import { Threat } from '../board/threat';
import { canMake } from '../board/threat-sets';
import { foursLineLength } from '../threats/fours';

/**
 * What a proof search is to show: that the attacker wins within a limit. The length of a win is its
 * plies up to the five. As in composed problems, a four that the defender throws in is not counted,
 * and nor is its block, unless `countEveryPly` says so.
 */

/** As a limit, any win will do. */
export const ANY_LENGTH = 255;
export const LONGEST_WIN = ANY_LENGTH - 2;

/** A four that cannot be stopped, a futile block and the five. */
export const WIN_BY_ONE_FOUR = 3;

export let attacker = 0;

/** A search that is not thorough leaves out unlikely attacks, but never a defence. */
export let isThorough = false;

let isEveryPlyCounted = false;

/** The playing search announces the plies that a game can really last. */
export function countEveryPly(wanted: bool): void {
  isEveryPlyCounted = wanted;
}

export function setGoal(colour: i32, thorough: bool): void {
  attacker = colour;
  isThorough = thorough;
}

export function isAttackersTurn(): bool {
  return toMove == attacker;
}

/** What a move adds to the length of a win. A defender's four takes off what its block will add. */
export function pliesOf(cell: i32): i32 {
  if (isEveryPlyCounted || isAttackersTurn()) return 1;
  return threatAt(cell, toMove) >= Threat.Four && !canMake(attacker, Threat.Five) ? -1 : 1;
}

export function limitAfter(cell: i32, limit: i32): i32 {
  return limit == ANY_LENGTH ? limit : limit - pliesOf(cell);
}

/** How many fours fit into a win, whichever side is to move. */
export function foursWithin(limit: i32): i32 {
  return limit == ANY_LENGTH ? MAX_POINTS : (limit - 1) >> 1;
}

/** The length of the win by fours that was just found, with the attacker to move. */
export function pliesOfFours(): i32 {
  return min(foursLineLength + 2, LONGEST_WIN);
}
