import { MAX_POINTS } from '../board/grid';
import { MAX_PLY } from '../board/ply';
import { local } from '../memory';

export const CELL_BITS = 10;
const CELL_MASK = (1 << CELL_BITS) - 1;
const HEADER_BYTES = 16;

/** Room for every point, and for the vector that is read past the last one. */
const LIST_BYTES = HEADER_BYTES + 4 * MAX_POINTS + 16;
const LISTS = memory.data(LIST_BYTES * (MAX_PLY + 1), 16);

const TAKEN = i32.MIN_VALUE;

/** Moves with scores. Each is one word, score above cell, so no two ever tie. */
@unmanaged
export class MoveList {
  length: i32;
  /** The score of the move that `takeBest` returned last. */
  takenScore: i32;

  @inline
  private address(index: i32): usize {
    return changetype<usize>(this) + HEADER_BYTES + (index << 2);
  }

  @inline
  cellAt(index: i32): i32 {
    return load<i32>(this.address(index)) & CELL_MASK;
  }

  @inline
  scoreAt(index: i32): i32 {
    return load<i32>(this.address(index)) >> CELL_BITS;
  }

  /** After `bestScore`, those past the end are far below any other. */
  @inline
  fourScoresAt(index: i32): v128 {
    return i32x4.shr_s(v128.load(this.address(index)), CELL_BITS);
  }

  @inline
  set(index: i32, cell: i32, score: i32): void {
    store<i32>(this.address(index), (score << CELL_BITS) | cell);
  }

  @inline
  raise(index: i32, points: i32): void {
    store<i32>(this.address(index), load<i32>(this.address(index)) + (points << CELL_BITS));
  }

  @inline
  add(cell: i32): void {
    this.set(this.length++, cell, 0);
  }

  /** The last move takes the removed one's place. */
  @inline
  removeAt(index: i32): void {
    store<i32>(this.address(index), load<i32>(this.address(--this.length)));
  }

  private bestWord(): i32 {
    const end = this.address(this.length);
    if (ASC_FEATURE_SIMD) {
      let best = i32x4.splat(TAKEN);
      v128.store(end, best);
      for (let at = this.address(0); at < end; at += 16) best = i32x4.max_s(best, v128.load(at));
      best = i32x4.max_s(best, v128.shuffle<i32>(best, best, 2, 3, 0, 1));
      return max(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1));
    }
    let best = TAKEN;
    for (let at = this.address(0); at < end; at += 4) best = max(best, load<i32>(at));
    return best;
  }

  private indexOfWord(word: i32): i32 {
    let index = 0;
    if (ASC_FEATURE_SIMD) {
      const wanted = i32x4.splat(word);
      for (; ; index += 4) {
        const found = i32x4.bitmask(i32x4.eq(wanted, v128.load(this.address(index))));
        if (found) return index + ctz(found);
      }
    }
    while (load<i32>(this.address(index)) != word) index++;
    return index;
  }

  bestScore(): i32 {
    return this.bestWord() >> CELL_BITS;
  }

  /** Removes and returns the best cell. Most nodes need only a few, so nothing is sorted. */
  takeBest(): i32 {
    const word = this.bestWord();
    this.removeAt(this.indexOfWord(word));
    this.takenScore = word >> CELL_BITS;
    return word & CELL_MASK;
  }
}

/** The list that belongs to a ply, emptied. */
export function newMoveList(ply: i32): MoveList {
  const list = changetype<MoveList>(local(LISTS + ply * LIST_BYTES));
  list.length = 0;
  return list;
}
