import { stackedStone } from '../board/board';
import { cellAt, GRID, MARGIN, xOf, yOf } from '../board/grid';
import { REACH } from '../board/line-key';
import { MAX_PLY } from '../board/ply';
import { size } from '../board/set-up';
import { FILTER_WEIGHTS, local } from '../memory';
import { channelsOf, firstUpdate, updateAt, versionAt } from './cells';
import { FILTER_BITS, FILTERED_CHANNELS } from './design';
import {
  each,
  laneDelta,
  minus,
  plus,
  positive,
  shiftedDown,
  storeFour,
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

function savedAndTaken<T>(gain: T, point: usize, saved: usize): T {
  const value = load<T>(point);
  store<T>(saved, value);
  return minus<T>(gain, positive<T>(value));
}

/** Keeps the patch's values for undo, and starts `gains` at minus their sum. */
function savePatch<T>(patch: Patch, gains: usize): void {
  const step = sizeof<T>();
  const rowBytes = patch.rowBytes;
  for (let at: usize = 0; at < <usize>POINT_BYTES; at += 4 * step) {
    let saved = changetype<usize>(patch) + TO_OLD_VALUES + at;
    let gain0 = each<T>(ZERO_LANES);
    let gain1 = gain0;
    let gain2 = gain0;
    let gain3 = gain0;
    for (let row = patch.first; row < patch.end; row += UP) {
      for (let point = row + at; point < row + rowBytes; point += POINT_BYTES) {
        gain0 = savedAndTaken<T>(gain0, point, saved);
        gain1 = savedAndTaken<T>(gain1, point + step, saved + step);
        gain2 = savedAndTaken<T>(gain2, point + 2 * step, saved + 2 * step);
        gain3 = savedAndTaken<T>(gain3, point + 3 * step, saved + 3 * step);
        saved += POINT_BYTES;
      }
    }
    storeFour<T>(gains + at, gain0, gain1, gain2, gain3);
  }
}

function addPatch<T>(patch: Patch, gains: usize): void {
  const step = sizeof<T>();
  const rowBytes = patch.rowBytes;
  for (let at: usize = 0; at < <usize>POINT_BYTES; at += 4 * step) {
    let gain0 = load<T>(gains + at);
    let gain1 = load<T>(gains + at + step);
    let gain2 = load<T>(gains + at + 2 * step);
    let gain3 = load<T>(gains + at + 3 * step);
    for (let row = patch.first; row < patch.end; row += UP) {
      for (let point = row + at; point < row + rowBytes; point += POINT_BYTES) {
        gain0 = plus<T>(gain0, positive<T>(load<T>(point)));
        gain1 = plus<T>(gain1, positive<T>(load<T>(point + step)));
        gain2 = plus<T>(gain2, positive<T>(load<T>(point + 2 * step)));
        gain3 = plus<T>(gain3, positive<T>(load<T>(point + 3 * step)));
      }
    }
    storeFour<T>(gains + at, gain0, gain1, gain2, gain3);
  }
}

/** Follows `updateCells`, and writes to `gains` what each filtered channel's sum gains. */
export function updateFilter<T>(ply: i32, gains: usize): void {
  const patch = outlinePatch(ply);
  savePatch<T>(patch, gains);
  spreadCell<T>(stackedStone(ply).cell, -1);
  spreadUpdates<T>(ply);
  addPatch<T>(patch, gains);
}

export function rewindFilter<T>(ply: i32): void {
  const step = sizeof<T>();
  const patch = patchAt(ply);
  const rowBytes = patch.rowBytes;
  let saved = changetype<usize>(patch) + TO_OLD_VALUES;
  for (let row = patch.first; row < patch.end; row += UP) {
    for (let point = row; point < row + rowBytes; point += 4 * step, saved += 4 * step) {
      const third = load<T>(saved + 2 * step);
      storeFour<T>(point, load<T>(saved), load<T>(saved + step), third, load<T>(saved + 3 * step));
    }
  }
}
