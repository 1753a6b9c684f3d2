import { isFoul } from '../board/foul';
import { cellAt, CELLS, MARGIN, MAX_POINTS, opponent } from '../board/grid';
import { scramble, stoneCount, toMove } from '../board/position';
import { size } from '../board/set-up';
import { Threat } from '../board/threat';
import { canMake, firstCell } from '../board/threat-sets';
import { local, LocalArray } from '../memory';
import { generateMoves, listCandidates, listEmptyCells } from '../moves/generate';
import { MoveList, newMoveList } from '../moves/move-list';
import { orderMoves } from './ordering';
import { bestLineCell, bestLineLength } from './best-line';

const MAX_LINE = 96;
const HEADER_BYTES = 16;
const ROOT_MOVE_BYTES = HEADER_BYTES + 2 * MAX_LINE;

/** With a seed, moves up to this many stones get a random bonus below this many points. */
const VARIED_STONES = 6;
const VARIETY = 16;

@unmanaged
export class RootMove {
  score: i32;
  surprise: i32;
  bonus: i32;
  lineLength: i32;

  @inline
  cellInLine(index: i32): i32 {
    return load<u16>(changetype<usize>(this) + HEADER_BYTES + 2 * index);
  }

  @inline
  setCellInLine(index: i32, cell: i32): void {
    store<u16>(changetype<usize>(this) + HEADER_BYTES + 2 * index, cell);
  }

  get cell(): i32 {
    return this.cellInLine(0);
  }

  /** Takes the line that the search just found after this move. */
  keepReply(): void {
    this.lineLength = min(MAX_LINE, 1 + bestLineLength(1));
    for (let index = 1; index < this.lineLength; index++) {
      this.setCellInLine(index, bestLineCell(1, index - 1));
    }
  }
}

const ROOT_MOVES = memory.data(ROOT_MOVE_BYTES * MAX_POINTS, 16);
const ranking = changetype<LocalArray<u16>>(memory.data(2 * MAX_POINTS));
const excluded = changetype<LocalArray<u8>>(memory.data(CELLS));

export let rootMoveCount = 0;

export function rootMove(rank: i32): RootMove {
  return changetype<RootMove>(local(ROOT_MOVES + ranking[rank] * ROOT_MOVE_BYTES));
}

export function promoteRootMove(from: i32, to: i32): void {
  const promoted = ranking[from];
  for (let rank = from; rank > to; rank--) ranking[rank] = ranking[rank - 1];
  ranking[to] = promoted;
}

export function clearExclusions(): void {
  excluded.clear(CELLS);
}

export function excludeMove(cell: i32): void {
  excluded[cell] = 1;
}

function keepAllowed(moves: MoveList, allowFouls: bool): bool {
  for (let index = moves.length - 1; index >= 0; index--) {
    const cell = moves.cellAt(index);
    if (excluded[cell] || (!allowFouls && isFoul(cell, toMove))) moves.removeAt(index);
  }
  return moves.length > 0;
}

/** Widens the choice until it holds a move, because even a lost position needs an answer. */
function findMoves(onlyViable: bool): MoveList {
  let moves = onlyViable ? generateMoves() : listCandidates();
  if (stoneCount == 0) moves.add(cellAt(MARGIN + size / 2, MARGIN + size / 2));
  if (keepAllowed(moves, false)) return moves;

  // Blocking one of two fives is futile, but the opponent may not see the other.
  moves = newMoveList(0);
  if (canMake(opponent(toMove), Threat.Five)) moves.add(firstCell(opponent(toMove), Threat.Five));
  if (keepAllowed(moves, false)) return moves;

  if (keepAllowed(listCandidates(), false) || keepAllowed(listEmptyCells(), false)) return moves;
  keepAllowed(listEmptyCells(), true);
  return moves;
}

/** Ranks the moves by the policy. `seed` is 0 for no variety. */
export function listRootMoves(onlyViable: bool, score: i32, seed: i32): void {
  const moves = findMoves(onlyViable);
  rootMoveCount = moves.length;
  if (rootMoveCount == 0) return;
  const certainty = orderMoves(moves);
  const isVaried = seed != 0 && stoneCount < VARIED_STONES;
  for (let rank = 0; rank < rootMoveCount; rank++) {
    ranking[rank] = rank;
    const move = rootMove(rank);
    const cell = moves.takeBest();
    move.setCellInLine(0, cell);
    move.lineLength = 1;
    move.score = score;
    move.surprise = certainty - moves.takenScore;
    move.bonus = isVaried ? scramble(scramble(seed) + cell) & (VARIETY - 1) : 0;
  }
}
