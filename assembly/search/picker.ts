import { isFoul } from '../board/foul';
import { NO_CELL } from '../board/grid';
import { MAX_PLY } from '../board/ply';
import { ply, toMove } from '../board/position';
import { local } from '../memory';
import { generateMoves } from '../moves/generate';
import { MoveList } from '../moves/move-list';
import { orderMoves } from './ordering';

const PICKER_BYTES = 32;
const PICKERS = memory.data(PICKER_BYTES * MAX_PLY, 32);

/** Hands out a node's legal moves, best first. */
@unmanaged
export class MovePicker {
  /** The table's move often ends the search, so it is tried before any other is generated. */
  tableMove: i32;
  isTableMoveDue: bool;
  isGenerated: bool;
  moves: MoveList;
  certainty: i32;
  /** Minus the logarithm of the last move's probability. */
  surprise: i32;

  /** The next move, or `NO_CELL`. */
  @inline
  next(): i32 {
    if (this.isTableMoveDue) {
      this.isTableMoveDue = false;
      return this.tableMove;
    }
    if (!this.isGenerated) this.generate();
    const moves = this.moves;
    while (moves.length > 0) {
      const cell = moves.takeBest();
      this.surprise = this.certainty - moves.takenScore;
      if (cell != this.tableMove && !isFoul(cell, toMove)) return cell;
    }
    return NO_CELL;
  }

  private generate(): void {
    this.moves = generateMoves();
    if (this.moves.length > 0) this.certainty = orderMoves(this.moves);
    this.isGenerated = true;
  }
}

/** `tableMove` must be legal, or `NO_CELL`. */
export function pickAll(tableMove: i32): MovePicker {
  const picker = changetype<MovePicker>(local(PICKERS + ply * PICKER_BYTES));
  picker.tableMove = tableMove;
  picker.isTableMoveDue = tableMove != NO_CELL;
  picker.isGenerated = false;
  picker.surprise = 0;
  return picker;
}

export function pickAllBut(tableMove: i32): MovePicker {
  const picker = pickAll(tableMove);
  picker.isTableMoveDue = false;
  return picker;
}
