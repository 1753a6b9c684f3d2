/** What the debug build exports beside the core's own: a window on its state, for the tests. */
import { cellClasses, cellThreats } from './board/board';
import { hashHigh, hashLow, toMove } from './board/position';
import { FIXED_BYTES, THREAD_BYTES } from './memory';
import { generateMoves } from './moves/generate';
import { pliesToWinByFours } from './threats/leaf-fours';
import { maxFours } from './search/parameters';
import { pliesToStaticWin } from './threats/static-win';

export { isFoul } from './board/foul';
export { keyAt } from './board/lines';
export { makeMove } from './board/position';
export { firstCell, nextCell } from './board/threat-sets';
export { evaluate } from './evaluation/evaluate';
export { leaveMove, startBudget } from './budget';

export function classesAt(cell: i32): i32 {
  return cellClasses[cell];
}

export function threatsAt(cell: i32): i32 {
  return cellThreats[cell];
}

export function hashHalf(high: bool): i32 {
  return high ? hashHigh : hashLow;
}

/** The cell of one generated move, or 0 past the last. */
export function generatedMove(index: i32): i32 {
  const moves = generateMoves();
  return index < moves.length ? moves.cellAt(index) : 0;
}

export function pliesToLeafWin(): i32 {
  return pliesToStaticWin(toMove) || pliesToWinByFours(toMove, maxFours);
}

export function fixedBytes(): usize {
  assert(__heap_base <= THREAD_BYTES);
  return FIXED_BYTES;
}

export function threadBytes(): usize {
  return THREAD_BYTES;
}
