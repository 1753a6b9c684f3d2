import { candidatesInRow } from '../board/candidates';
import { isFoul } from '../board/foul';
import { cellAt, MARGIN, NO_CELL, opponent, xOf, yOf } from '../board/grid';
import { MAX_PLY } from '../board/ply';
import { ply, toMove } from '../board/position';
import { isCaro } from '../board/rule';
import { size } from '../board/set-up';
import { BIT } from '../evaluation/units';
import { local } from '../memory';
import { generateMoves } from '../moves/generate';
import { MoveList } from '../moves/move-list';
import { markDefenceZone, zoneInRow } from '../threats/defence-zone';
import { findsQuickWin, foursLineLength } from '../threats/fours';
import { orderMoves } from './ordering';

const PICKER_BYTES = 32;
const PICKERS = memory.data(PICKER_BYTES * MAX_PLY, 32);

/** For a defence so far from the stones that the policy was not asked about it. */
const DISTANT_SURPRISE = 12 * BIT;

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

  /**
   * If the opponent threatens a win by fours, keeps only the moves that could spoil it. Returns the
   * plies in which the others lose, or 0 if there is no such win or any move might spoil it.
   */
  keepOnlyDefences(): i32 {
    const attacker = opponent(toMove);
    if (isCaro() || !findsQuickWin(attacker) || !markDefenceZone(attacker)) return 0;
    if (!this.isGenerated) this.generate();
    const moves = this.moves;
    for (let index = moves.length - 1; index >= 0; index--) {
      const cell = moves.cellAt(index);
      if (!((zoneInRow(yOf(cell)) >> xOf(cell)) & 1)) moves.removeAt(index);
    }
    for (let y = MARGIN; y < MARGIN + size; y++) {
      for (let row = zoneInRow(y) & ~candidatesInRow(y, ply); row; row &= row - 1) {
        moves.set(moves.length++, cellAt(ctz(row), y), this.certainty - DISTANT_SURPRISE);
      }
    }
    // The idle move comes before the line, and a futile block and the five after it.
    return foursLineLength + 3;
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
