import { changeAt, firstChange, lineKeys, stackedCells } from '../board/board';
import { emptyInRow } from '../board/empty-cells';
import { cellAt, CELLS, DIRECTIONS, GRID, MAX_POINTS } from '../board/grid';
import { cellOfLine, lineOf, NEIGHBOURS } from '../board/neighbours';
import { MAX_PLY } from '../board/ply';
import { ply } from '../board/position';
import { local, LocalArray } from '../memory';
import { positiveLanes, positiveVector, ZERO_LANES } from './lanes';
import { ROW_BYTES, rowOfKey } from './pattern-rows';

/**
 * Each empty cell's channels. An update writes a new version, one for each of the board's logged
 * changes, so undo only has to point the cell back at its older one.
 */
const ROOT_VERSIONS = memory.data(ROW_BYTES * MAX_POINTS, 64);
const LATER_VERSIONS = memory.data(ROW_BYTES * NEIGHBOURS * MAX_PLY, 64);
const currentVersions = changetype<LocalArray<u32>>(memory.data(4 * CELLS));
const olderVersions = changetype<LocalArray<u32>>(memory.data(4 * NEIGHBOURS * MAX_PLY));

/** For each ply, the positive channels summed over the empty cells. */
const SUMS = memory.data(ROW_BYTES * (MAX_PLY + 1), 64);

/** Updates wait until an evaluation needs them, which many positions never do. */
let updatedPly = 0;

export function channelsOf(cell: i32): usize {
  return currentVersions[cell];
}

function sumsAt(atPly: i32): usize {
  return local(SUMS + atPly * ROW_BYTES);
}

function addWord(address: usize, amount: i32): void {
  store<i32>(address, load<i32>(address) + amount);
}

function resetCell(cell: i32, version: usize): void {
  currentVersions[cell] = <i32>version;
  for (let at = 0; at < ROW_BYTES; at += 4) store<i32>(version + at, ZERO_LANES);
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const row = rowOfKey(lineKeys[lineOf(cell, direction)]);
    for (let at = 0; at < ROW_BYTES; at += 4) addWord(version + at, load<i32>(row + at));
  }
  for (let at = 0; at < ROW_BYTES; at += 4) {
    addWord(sumsAt(0) + at, positiveLanes(load<i32>(version + at)));
  }
}

export function resetAccumulators(): void {
  updatedPly = 0;
  memory.fill(sumsAt(0), 0, ROW_BYTES);
  let version = local(ROOT_VERSIONS);
  for (let y = 0; y < GRID; y++) {
    for (let row = emptyInRow(y); row; row &= row - 1, version += ROW_BYTES) {
      resetCell(cellAt(ctz(row), y), version);
    }
  }
}

/** Gives the changed cell its next version, still to be filled. */
function advanceVersion(index: i32): usize {
  const cell = cellOfLine(changeAt(index).line);
  const version = local(LATER_VERSIONS + index * ROW_BYTES);
  olderVersions[index] = currentVersions[cell];
  currentVersions[cell] = <i32>version;
  return version;
}

function vectorWithout(sums: usize, channels: usize): v128 {
  return i32x4.sub(v128.load(sums), positiveVector(v128.load(channels)));
}

function updateVector(sum: v128, from: usize, to: usize, oldRow: usize, newRow: usize): v128 {
  const before = v128.load(from);
  const after = i32x4.add(i32x4.sub(before, v128.load(oldRow)), v128.load(newRow));
  v128.store(to, after);
  return i32x4.add(sum, i32x4.sub(positiveVector(after), positiveVector(before)));
}

/** Written out, so that the four sums stay in registers through the loop. */
function applyMoveSimd(sums: usize, taken: usize, first: i32, end: i32): void {
  let sum0 = vectorWithout(sums, taken);
  let sum1 = vectorWithout(sums + 16, taken + 16);
  let sum2 = vectorWithout(sums + 32, taken + 32);
  let sum3 = vectorWithout(sums + 48, taken + 48);
  for (let index = first; index < end; index++) {
    const oldRow = rowOfKey(changeAt(index).oldKey);
    const newRow = rowOfKey(changeAt(index).newKey);
    const to = advanceVersion(index);
    const from = <usize>olderVersions[index];
    sum0 = updateVector(sum0, from, to, oldRow, newRow);
    sum1 = updateVector(sum1, from + 16, to + 16, oldRow + 16, newRow + 16);
    sum2 = updateVector(sum2, from + 32, to + 32, oldRow + 32, newRow + 32);
    sum3 = updateVector(sum3, from + 48, to + 48, oldRow + 48, newRow + 48);
  }
  const next = sums + ROW_BYTES;
  v128.store(next, sum0);
  v128.store(next + 16, sum1);
  v128.store(next + 32, sum2);
  v128.store(next + 48, sum3);
}

function updateWord(sum: usize, from: usize, to: usize, oldRow: usize, newRow: usize): void {
  const before = load<i32>(from);
  const after = before - load<i32>(oldRow) + load<i32>(newRow);
  store<i32>(to, after);
  addWord(sum, positiveLanes(after) - positiveLanes(before));
}

function applyMoveScalar(sums: usize, taken: usize, first: i32, end: i32): void {
  const next = sums + ROW_BYTES;
  for (let at = 0; at < ROW_BYTES; at += 4) {
    store<i32>(next + at, load<i32>(sums + at) - positiveLanes(load<i32>(taken + at)));
  }
  for (let index = first; index < end; index++) {
    const oldRow = rowOfKey(changeAt(index).oldKey);
    const newRow = rowOfKey(changeAt(index).newKey);
    if (oldRow == newRow) {
      olderVersions[index] = currentVersions[cellOfLine(changeAt(index).line)];
      continue;
    }
    const to = advanceVersion(index);
    const from = <usize>olderVersions[index];
    for (let at = 0; at < ROW_BYTES; at += 8) {
      updateWord(next + at, from + at, to + at, oldRow + at, newRow + at);
      updateWord(next + at + 4, from + at + 4, to + at + 4, oldRow + at + 4, newRow + at + 4);
    }
  }
}

/** Brings the channels up to the current position, and returns the address of their sums. */
export function updateAccumulators(): usize {
  for (; updatedPly < ply; updatedPly++) {
    const taken = channelsOf(stackedCells[updatedPly]);
    const first = firstChange[updatedPly];
    const end = firstChange[updatedPly + 1];
    if (ASC_FEATURE_SIMD) applyMoveSimd(sumsAt(updatedPly), taken, first, end);
    else applyMoveScalar(sumsAt(updatedPly), taken, first, end);
  }
  return sumsAt(ply);
}

/** To be called just before a move is undone. */
export function rewindAccumulators(): void {
  if (updatedPly < ply) return;
  const end = firstChange[updatedPly--];
  for (let index = firstChange[updatedPly]; index < end; index++) {
    currentVersions[cellOfLine(changeAt(index).line)] = olderVersions[index];
  }
}
