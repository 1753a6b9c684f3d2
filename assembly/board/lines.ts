import { LocalArray } from '../memory';
import { cellAt, GRID, MARGIN, WHITE, xOf, yOf } from './grid';
import { emptySide, keyOfBlackStone, lineKey, REACH } from './line-key';
import { fifthCellMatters } from './rule';

/**
 * The key of every cell along each of its lines. A line's keys lie side by side, so a stone changes
 * a whole span of them with a few vector additions.
 */
const KEYS = 6 * GRID * GRID;
const keys = changetype<LocalArray<i32>>(memory.data(4 * KEYS, 64));

/** The cells from five before a stone to five after it, and one more to fill a vector. */
export const SPAN = 12;

/** For each colour, what its stone adds to the keys of a span. */
const keyChanges = changetype<LocalArray<i32>>(memory.data(4 * 2 * SPAN, 16));

/** The keys of the empty board, which training would otherwise work out for every position. */
const emptyBoardKeys = changetype<LocalArray<i32>>(memory.data(4 * KEYS, 64));
let emptyBoardSize = 0;

function indexOf(cell: i32, direction: i32): i32 {
  const x = xOf(cell);
  const y = yOf(cell);
  if (direction == 0) return cell;
  if (direction == 1) return (GRID + x) * GRID + y;
  return (direction == 2 ? 3 * GRID + x - y : 4 * GRID + x + y) * GRID + x;
}

export function keyAt(cell: i32, direction: i32): i32 {
  return keys[indexOf(cell, direction)];
}

/** What a stone adds to the key of the cell at this place in its span. */
export function keyChangeAt(place: i32, colour: i32): i32 {
  return keyChanges[colour * SPAN + place];
}

function setEmptyKey(cell: i32, direction: i32, roomBefore: i32, roomAfter: i32): void {
  const key = lineKey(emptySide(min(roomBefore, REACH)), emptySide(min(roomAfter, REACH)));
  emptyBoardKeys[indexOf(cell, direction)] = key;
}

function describeEmptyBoard(size: i32): void {
  emptyBoardSize = size;
  for (let below = 0; below < size; below++) {
    for (let left = 0; left < size; left++) {
      const above = size - 1 - below;
      const right = size - 1 - left;
      const cell = cellAt(MARGIN + left, MARGIN + below);
      setEmptyKey(cell, 0, left, right);
      setEmptyKey(cell, 1, below, above);
      setEmptyKey(cell, 2, min(left, below), min(right, above));
      setEmptyKey(cell, 3, min(left, above), min(right, below));
    }
  }
}

export function clearLines(size: i32): void {
  if (size != emptyBoardSize) describeEmptyBoard(size);
  memory.copy(keys.address(0), emptyBoardKeys.address(0), 4 * KEYS);
  for (let steps = -REACH; steps <= REACH; steps++) {
    const isSeen = steps != 0 && (abs(steps) < REACH || fifthCellMatters());
    const change = isSeen ? keyOfBlackStone(-steps) : 0;
    keyChanges[REACH + steps] = change;
    keyChanges[SPAN + REACH + steps] = change << WHITE;
  }
}

function addVector(span: usize, changes: usize, copy: usize): void {
  const sum = i32x4.add(v128.load(span), v128.load(changes));
  v128.store(span, sum);
  v128.store(copy, sum);
}

function addToSpan(cell: i32, direction: i32, colour: i32, copies: usize): void {
  const span = keys.address(indexOf(cell, direction) - REACH);
  const changes = keyChanges.address(colour * SPAN);
  const copy = copies + 4 * SPAN * direction;
  if (ASC_FEATURE_SIMD) {
    addVector(span, changes, copy);
    addVector(span + 16, changes + 16, copy + 16);
    addVector(span + 32, changes + 32, copy + 32);
    return;
  }
  for (let at = 0; at < 4 * (SPAN - 1); at += 4) {
    const sum = load<i32>(span + at) + load<i32>(changes + at);
    store<i32>(span + at, sum);
    store<i32>(copy + at, sum);
  }
}

/** Also writes the four new spans to `copies`. */
export function addToLines(cell: i32, colour: i32, copies: usize): void {
  addToSpan(cell, 0, colour, copies);
  addToSpan(cell, 1, colour, copies);
  addToSpan(cell, 2, colour, copies);
  addToSpan(cell, 3, colour, copies);
}

function subtractVector(span: usize, changes: usize): void {
  v128.store(span, i32x4.sub(v128.load(span), v128.load(changes)));
}

function takeFromSpan(cell: i32, direction: i32, colour: i32): void {
  const span = keys.address(indexOf(cell, direction) - REACH);
  const changes = keyChanges.address(colour * SPAN);
  if (ASC_FEATURE_SIMD) {
    subtractVector(span, changes);
    subtractVector(span + 16, changes + 16);
    subtractVector(span + 32, changes + 32);
    return;
  }
  for (let at = 0; at < 4 * (SPAN - 1); at += 4) {
    store<i32>(span + at, load<i32>(span + at) - load<i32>(changes + at));
  }
}

export function takeFromLines(cell: i32, colour: i32): void {
  takeFromSpan(cell, 0, colour);
  takeFromSpan(cell, 1, colour);
  takeFromSpan(cell, 2, colour);
  takeFromSpan(cell, 3, colour);
}
