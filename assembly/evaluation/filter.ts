import { stackedStone } from '../board/board';
import { cellAt, GRID, MARGIN, xOf, yOf } from '../board/grid';
import { REACH } from '../board/line-key';
import { MAX_PLY } from '../board/ply';
import { size } from '../board/set-up';
import { FILTER_WEIGHTS, local } from '../memory';
import { channelsOf, firstUpdate, updateAt, versionAt } from './cells';
import { FILTER_BITS, FILTERED_CHANNELS } from './design';
import { advanceSquared } from './gains';
import {
  each,
  laneDelta,
  minus,
  plus,
  plusSquareGain,
  positive,
  shiftedDown,
  times,
  ZERO_LANES,
} from './lanes';
import { filter, filterBias, weights } from './tensors';

/**
 * The network's second stage: on every point, each filtered channel is a weighted sum of that
 * channel over the 3×3 square around it. This is what tells the network that shapes are close.
 */
export const POINT_BYTES = 4 * FILTERED_CHANNELS;

/** With rows of a power of two, a column of points would compete for one set of the cache. */
const ROW_POINTS = 27;
const UP = ROW_POINTS * POINT_BYTES;
const POINTS = memory.data(UP * GRID + 16, 64);

/** The rectangle of points that a move changed, and then their values before it. */
@unmanaged
class Patch {
  first: usize;
  rowBytes: usize;
  end: usize;
}

const TO_OLD_VALUES = 64;
const WIDEST_PATCH = 2 * (REACH + 1) + 1;
const PATCH_BYTES = TO_OLD_VALUES + WIDEST_PATCH * WIDEST_PATCH * POINT_BYTES;
const PATCHES = memory.data(PATCH_BYTES * MAX_PLY, 64);

export function filteredAt(cell: i32): usize {
  return local(POINTS + (yOf(cell) * ROW_POINTS + xOf(cell)) * POINT_BYTES);
}

function patchAt(ply: i32): Patch {
  return changetype<Patch>(local(PATCHES + ply * PATCH_BYTES));
}

/** Widens the three rows of weights to words, and adds a row of points with no stone in sight. */
export function buildFilter(): void {
  for (let channel = 0; channel < FILTERED_CHANNELS; channel++) {
    const column = FILTER_WEIGHTS + 4 * channel;
    for (let row = 0; row < 3; row++) {
      store<i32>(column + row * POINT_BYTES, weights[filter.rowAt(row) + channel]);
    }
    const bias = weights[filterBias.start + channel];
    store<i32>(column + 3 * POINT_BYTES, ZERO_LANES + laneDelta(bias, bias));
  }
}

export function clearPoint<T>(cell: i32): void {
  for (let at: usize = 0; at < <usize>POINT_BYTES; at += sizeof<T>()) {
    store<T>(filteredAt(cell) + at, load<T>(FILTER_WEIGHTS + 3 * POINT_BYTES + at));
  }
}

function roundedInput<T>(channels: usize): T {
  const half = each<T>(laneDelta(1, 1) << (FILTER_BITS - 1));
  return shiftedDown<T>(positive<T>(plus<T>(load<T>(channels), half)), FILTER_BITS);
}

/** `square` is the lowest, leftmost point of the nine. */
function spread<T>(square: usize, change: T, at: usize): void {
  const centre = times<T>(change, load<T>(FILTER_WEIGHTS + at));
  const side = times<T>(change, load<T>(FILTER_WEIGHTS + POINT_BYTES + at));
  const corner = times<T>(change, load<T>(FILTER_WEIGHTS + 2 * POINT_BYTES + at));
  square += at;
  store<T>(square, plus<T>(load<T>(square), corner));
  store<T>(square, plus<T>(load<T>(square, POINT_BYTES), side), POINT_BYTES);
  store<T>(square, plus<T>(load<T>(square, 2 * POINT_BYTES), corner), 2 * POINT_BYTES);
  store<T>(square, plus<T>(load<T>(square, UP), side), UP);
  store<T>(square, plus<T>(load<T>(square, UP + POINT_BYTES), centre), UP + POINT_BYTES);
  store<T>(square, plus<T>(load<T>(square, UP + 2 * POINT_BYTES), side), UP + 2 * POINT_BYTES);
  store<T>(square, plus<T>(load<T>(square, 2 * UP), corner), 2 * UP);
  store<T>(square, plus<T>(load<T>(square, 2 * UP + POINT_BYTES), side), 2 * UP + POINT_BYTES);
  store<T>(
    square,
    plus<T>(load<T>(square, 2 * UP + 2 * POINT_BYTES), corner),
    2 * UP + 2 * POINT_BYTES,
  );
}

function squareAround(cell: i32): usize {
  return filteredAt(cell) - UP - POINT_BYTES;
}

/** Adds a cell's channels to the points around it, or with a `sign` of -1 takes them away. */
export function spreadCell<T>(cell: i32, sign: i32): void {
  for (let at: usize = 0; at < <usize>POINT_BYTES; at += sizeof<T>()) {
    spread<T>(
      squareAround(cell),
      times<T>(roundedInput<T>(channelsOf(cell) + at), each<T>(sign)),
      at,
    );
  }
}

function spreadUpdates<T>(ply: i32): void {
  const end = firstUpdate[ply + 1];
  for (let index = firstUpdate[ply]; index < end; index++) {
    const square = squareAround(updateAt(index).cell);
    const older = updateAt(index).older;
    const newer = versionAt(index);
    for (let at: usize = 0; at < <usize>POINT_BYTES; at += sizeof<T>()) {
      spread<T>(square, minus<T>(roundedInput<T>(newer + at), roundedInput<T>(older + at)), at);
    }
  }
}

/** Points beyond the edge are written too, but nothing reads them. */
function outlinePatch(ply: i32): Patch {
  let columns = 1 << xOf(stackedStone(ply).cell);
  let rows = 1 << yOf(stackedStone(ply).cell);
  const end = firstUpdate[ply + 1];
  for (let index = firstUpdate[ply]; index < end; index++) {
    columns |= 1 << xOf(updateAt(index).cell);
    rows |= 1 << yOf(updateAt(index).cell);
  }
  const left = max(MARGIN, ctz(columns) - 1);
  const right = min(MARGIN + size, 33 - clz(columns));
  const patch = patchAt(ply);
  patch.first = filteredAt(cellAt(left, max(MARGIN, ctz(rows) - 1)));
  patch.end = filteredAt(cellAt(left, min(MARGIN + size, 33 - clz(rows))));
  patch.rowBytes = (right - left) * POINT_BYTES;
  return patch;
}

function copyTwo<T>(to: usize, from: usize): void {
  store<T>(to, load<T>(from));
  store<T>(to, load<T>(from, sizeof<T>()), sizeof<T>());
}

/** Saves the patch's values, or with `isUndo` puts them back. */
function copyPatch<T>(patch: Patch, isUndo: bool): void {
  const step = 2 * sizeof<T>();
  const rowBytes = patch.rowBytes;
  let saved = changetype<usize>(patch) + TO_OLD_VALUES;
  for (let row = patch.first, end = patch.end; row < end; row += UP) {
    for (let point = row; point < row + rowBytes; point += step, saved += step) {
      if (isUndo) copyTwo<T>(point, saved);
      else copyTwo<T>(saved, point);
    }
  }
}

function sumPatch<T>(patch: Patch, sums: usize, at: usize): void {
  const step = sizeof<T>();
  const rowBytes = patch.rowBytes;
  let saved = changetype<usize>(patch) + TO_OLD_VALUES + at;
  let black0 = each<T>(0);
  let both0 = black0;
  let black1 = black0;
  let both1 = black0;
  for (let row = patch.first; row < patch.end; row += UP) {
    for (let point = row + at; point < row + rowBytes; point += POINT_BYTES, saved += POINT_BYTES) {
      const before0 = positive<T>(load<T>(saved));
      const after0 = positive<T>(load<T>(point));
      const before1 = positive<T>(load<T>(saved + step));
      const after1 = positive<T>(load<T>(point + step));
      black0 = plusSquareGain<T>(black0, before0, after0, false);
      both0 = plusSquareGain<T>(both0, before0, after0, true);
      black1 = plusSquareGain<T>(black1, before1, after1, false);
      both1 = plusSquareGain<T>(both1, before1, after1, true);
    }
  }
  advanceSquared<T>(sums + 2 * at, black0, both0);
  advanceSquared<T>(sums + 2 * (at + step), black1, both1);
}

/** Follows `updateCells`, and writes the filtered channels' new sums over the board. */
export function updateFilter<T>(ply: i32, sums: usize): void {
  const patch = outlinePatch(ply);
  copyPatch<T>(patch, false);
  spreadCell<T>(stackedStone(ply).cell, -1);
  spreadUpdates<T>(ply);
  for (let at: usize = 0; at < <usize>POINT_BYTES; at += 2 * sizeof<T>()) {
    sumPatch<T>(patch, sums, at);
  }
}

export function rewindFilter<T>(ply: i32): void {
  copyPatch<T>(patchAt(ply), true);
}
