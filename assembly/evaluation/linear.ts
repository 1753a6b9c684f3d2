import { cellClasses } from '../board/board';
import { candidatesInRow } from '../board/candidates';
import { cellAt, DIRECTIONS, MARGIN, opponent } from '../board/grid';
import { ply, toMove } from '../board/position';
import { size } from '../board/set-up';
import { codeFor, CODES, isValidCode, lineOfCode } from '../board/threat';
import { EVALUATION_TABLES, SharedArray, WEIGHT_FILE } from '../memory';
import { MoveList } from '../moves/move-list';
import { roleOf, ROLES } from './units';

/**
 * The linear evaluation plays the first games of a training run, before there is enough data for
 * a network. It has one weight for each combination of four line classes on a cell near the stones.
 */
export const COMBINATIONS = 2380;

export const enum Term {
  OwnValue,
  EnemyValue,
  AttackPolicy,
  DefencePolicy,
}

export const TERMS = 4;
export const LINEAR_WEIGHTS = ROLES * TERMS * COMBINATIONS;
export const LINEAR_BYTES = 2 * LINEAR_WEIGHTS;

/** Value weights are finer than scores, because a hundred of them are added. */
export const VALUE_FRACTION_BITS = 4;

export const linearWeights = changetype<SharedArray<i16>>(WEIGHT_FILE);
const combinations = changetype<SharedArray<u16>>(EVALUATION_TABLES);

function sortCode(code: i32): i32 {
  let sorted = 0;
  for (let line = 0; line < 16; line++) {
    for (let index = 0; index < DIRECTIONS; index++) {
      if (lineOfCode(code, index) == line) sorted = (sorted << 4) | line;
    }
  }
  return sorted;
}

/** Gives the same number to codes that differ only in order. The sorted one is the lowest. */
export function numberCombinations(): void {
  let count = 0;
  for (let code = 0; code < CODES; code++) {
    if (!isValidCode(code)) continue;
    const sorted = sortCode(code);
    combinations[code] = sorted == code ? count++ : combinations[sorted];
  }
}

export function combinationOf(code: i32): i32 {
  return combinations[code];
}

/** The index of one of a cell's weights, for the side to move. */
export function weightIndex(cell: i32, term: Term): i32 {
  const isOwn = term == Term.OwnValue || term == Term.AttackPolicy;
  const code = codeFor(cellClasses[cell], isOwn ? toMove : opponent(toMove));
  return (roleOf(toMove) * TERMS + term) * COMBINATIONS + combinationOf(code);
}

function sumTerms(cell: i32, own: Term, enemy: Term): i32 {
  return linearWeights[weightIndex(cell, own)] + linearWeights[weightIndex(cell, enemy)];
}

export function linearValue(): i32 {
  let sum = 0;
  for (let y = MARGIN; y < MARGIN + size; y++) {
    for (let row = candidatesInRow(y, ply); row; row &= row - 1) {
      sum += sumTerms(cellAt(ctz(row), y), Term.OwnValue, Term.EnemyValue);
    }
  }
  return sum >> VALUE_FRACTION_BITS;
}

export function linearPolicy(list: MoveList): void {
  for (let index = 0; index < list.length; index++) {
    const cell = list.cellAt(index);
    list.set(index, cell, sumTerms(cell, Term.AttackPolicy, Term.DefencePolicy));
  }
}
