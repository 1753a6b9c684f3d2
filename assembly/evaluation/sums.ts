import { isEmpty } from '../board/empty-cells';
import { cellAt, MARGIN } from '../board/grid';
import { MAX_PLY } from '../board/ply';
import { ply } from '../board/position';
import { size } from '../board/set-up';
import { local, LocalArray } from '../memory';
import { channelsOf, listUpdates, resetCell, rewindCells, updateCells } from './cells';
import { ACTIVATION_BITS, FEATURES, PLAIN_CHANNELS, POOLING_BITS } from './design';
import {
  clearPoint,
  filteredAt,
  POINT_BYTES,
  rewindFilter,
  spreadCell,
  updateFilter,
} from './filter';
import { positive } from './lanes';
import { ROW_BYTES } from './pattern-rows';

/** For each ply, the positive part of each feature, or its square, summed over the board. */
const sums = changetype<LocalArray<i32>>(memory.data(4 * FEATURES * (MAX_PLY + 1), 64));

const PLAIN_FEATURES = 2 * PLAIN_CHANNELS;

const INPUTS = memory.data(2 * FEATURES, 64);

/** Updates wait until an evaluation needs them, which many positions never do. */
let updatedPly = 0;

/** A flag for each ply, which the head sets and a new position at that ply clears. */
export const isHiddenKnown = changetype<LocalArray<u8>>(memory.data(MAX_PLY + 1));

function addToRootSums(firstFeature: i32, channels: usize, bytes: i32): void {
  for (let view = 0; view < bytes >> 1; view++) {
    const value = positive<i32>(load<u16>(channels + 2 * view));
    sums[firstFeature + view] += firstFeature + view < PLAIN_FEATURES ? value : value * value;
  }
}

function resetBoard<T>(): void {
  const end = MARGIN + size;
  for (let y = MARGIN; y < end; y++) for (let x = MARGIN; x < end; x++) clearPoint<T>(cellAt(x, y));
  for (let y = MARGIN, place = 0; y < end; y++) {
    for (let cell = cellAt(MARGIN, y); cell < cellAt(end, y); cell++) {
      if (!isEmpty(cell)) continue;
      resetCell<T>(cell, place++);
      spreadCell<T>(cell, 1);
      addToRootSums(0, channelsOf(cell), ROW_BYTES);
    }
  }
  for (let y = MARGIN; y < end; y++) {
    for (let x = MARGIN; x < end; x++) {
      addToRootSums(ROW_BYTES / 2, filteredAt(cellAt(x, y)), POINT_BYTES);
    }
  }
}

/** To be called when a position has been set up. */
export function resetNetwork(): void {
  updatedPly = 0;
  isHiddenKnown[0] = 0;
  sums.clear(FEATURES);
  if (ASC_FEATURE_SIMD) resetBoard<v128>();
  else resetBoard<i32>();
}

function applyMove<T>(from: i32): void {
  listUpdates(from);
  const next = sums.address((from + 1) * FEATURES);
  updateCells<T>(from, next);
  updateFilter<T>(from, next + 2 * ROW_BYTES);
  isHiddenKnown[from + 1] = 0;
}

/** Brings the features up to the current position. */
export function updateNetwork(): void {
  for (; updatedPly < ply; updatedPly++) {
    if (ASC_FEATURE_SIMD) applyMove<v128>(updatedPly);
    else applyMove<i32>(updatedPly);
  }
}

/** To be called just before a move is undone. */
export function rewindNetwork(): void {
  if (updatedPly < ply) return;
  rewindCells(--updatedPly);
  if (ASC_FEATURE_SIMD) rewindFilter<v128>(updatedPly);
  else rewindFilter<i32>(updatedPly);
}

function scaleDown(first: i32, end: i32, bits: i32): void {
  const from = sums.address(ply * FEATURES);
  const inputs = local(INPUTS);
  if (ASC_FEATURE_SIMD) {
    for (let at = 2 * first; at < 2 * end; at += 16) {
      const low = i32x4.shr_s(v128.load(from + 2 * at), bits);
      const high = i32x4.shr_s(v128.load(from + 2 * at + 16), bits);
      v128.store(inputs + at, i16x8.narrow_i32x4_s(low, high));
    }
    return;
  }
  for (let at = 2 * first; at < 2 * end; at += 2) {
    const pooled = load<i32>(from + 2 * at) >> bits;
    store<i16>(inputs + at, max(<i32>i16.MIN_VALUE, min(<i32>i16.MAX_VALUE, pooled)));
  }
}

/** The address of the current sums, scaled down and held to 16 bits. */
export function pooledSums(): usize {
  scaleDown(0, PLAIN_FEATURES, POOLING_BITS);
  scaleDown(PLAIN_FEATURES, FEATURES, POOLING_BITS + ACTIVATION_BITS);
  return local(INPUTS);
}
