import { stackedStone, Stone } from '../board/board';
import { CELLS, DIRECTIONS, MAX_POINTS } from '../board/grid';
import { keyAt, keyChangeAt } from '../board/lines';
import { FIRST_FAR_NEIGHBOUR, neighbourAt, NEIGHBOURS } from '../board/neighbours';
import { MAX_PLY } from '../board/ply';
import { local, LocalArray } from '../memory';
import { PLAIN_CHANNELS } from './design';
import { advancePlain, advanceSquared } from './gains';
import { each, minus, plus, plusSquareGain, positive, ZERO_LANES } from './lanes';
import { ROW_BYTES, rowOfKey } from './pattern-rows';

/**
 * The network's first stage: each empty cell's channels, which are the sum of its four lines' rows.
 * An update writes a new version of a cell, so undo only has to point it back at the older one.
 */
const ROOT_VERSIONS = memory.data(ROW_BYTES * MAX_POINTS, 64);
const LATER_VERSIONS = memory.data(ROW_BYTES * NEIGHBOURS * MAX_PLY, 64);
const currentVersions = changetype<LocalArray<u32>>(memory.data(4 * CELLS));

/** One cell whose channels a move changed. */
@unmanaged
export class Update {
  cell: i32;
  older: usize;
  oldRow: usize;
  newRow: usize;
}

const UPDATES = memory.data(offsetof<Update>() * NEIGHBOURS * MAX_PLY, 64);

/** Where the updates of the move from each ply begin. An update's version has the same number. */
export const firstUpdate = changetype<LocalArray<i32>>(memory.data(4 * (MAX_PLY + 1)));

export function updateAt(index: i32): Update {
  return changetype<Update>(local(UPDATES + index * offsetof<Update>()));
}

export function versionAt(index: i32): usize {
  return local(LATER_VERSIONS + index * ROW_BYTES);
}

export function channelsOf(cell: i32): usize {
  return currentVersions[cell];
}

/** `place` counts the empty cells of the position that was set up. */
export function resetCell<T>(cell: i32, place: i32): void {
  const version = local(ROOT_VERSIONS + place * ROW_BYTES);
  currentVersions[cell] = <i32>version;
  for (let at: usize = 0; at < <usize>ROW_BYTES; at += sizeof<T>()) {
    let sum = each<T>(ZERO_LANES);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      sum = plus<T>(sum, load<T>(rowOfKey(keyAt(cell, direction), direction) + at));
    }
    store<T>(version + at, sum);
  }
}

/** Lists from update `next` on, and returns the next free one. */
function listNeighbours(stone: Stone, mask: i32, first: i32, next: i32): i32 {
  const centre = <i32>stone.cell;
  const colour = <i32>stone.colour;
  for (; mask; mask &= mask - 1) {
    const neighbour = neighbourAt(first + ctz(mask));
    const key = stone.keyAt(neighbour.placeInSpans);
    const oldRow = rowOfKey(key - keyChangeAt(neighbour.place, colour), neighbour.direction);
    const newRow = rowOfKey(key, neighbour.direction);
    if (oldRow == newRow) continue;
    const cell = centre + neighbour.offset;
    const update = updateAt(next);
    update.cell = cell;
    update.older = channelsOf(cell);
    update.oldRow = oldRow;
    update.newRow = newRow;
    currentVersions[cell] = <i32>versionAt(next++);
  }
  return next;
}

/** Gives a version, still to be filled, to each cell whose row the move from `ply` changed. */
export function listUpdates(ply: i32): void {
  const stone = stackedStone(ply);
  const next = listNeighbours(stone, stone.near, 0, firstUpdate[ply]);
  firstUpdate[ply + 1] = listNeighbours(stone, stone.far, FIRST_FAR_NEIGHBOUR, next);
}

const PLAIN_BYTES = 4 * PLAIN_CHANNELS;

/** Writes one word or vector of a new version, and returns its positive part. */
function fillLanes<T>(newer: usize, before: T, oldRow: usize, newRow: usize): T {
  const after = plus<T>(minus<T>(before, load<T>(oldRow)), load<T>(newRow));
  store<T>(newer, after);
  return positive<T>(after);
}

function withoutCell<T>(channels: usize): T {
  return minus<T>(each<T>(ZERO_LANES), positive<T>(load<T>(channels)));
}

function plusUpdate<T>(gain: T, older: usize, newer: usize, out: usize, into: usize, at: usize): T {
  const before = load<T>(older + at);
  const after = fillLanes<T>(newer + at, before, out + at, into + at);
  return plus<T>(gain, minus<T>(after, positive<T>(before)));
}

function updatePlain<T>(ply: i32, sums: usize, at: usize): void {
  const step = sizeof<T>();
  const taken = channelsOf(stackedStone(ply).cell) + at;
  let gain0 = withoutCell<T>(taken);
  let gain1 = withoutCell<T>(taken + step);
  let gain2 = withoutCell<T>(taken + 2 * step);
  let gain3 = withoutCell<T>(taken + 3 * step);
  for (let index = firstUpdate[ply], end = firstUpdate[ply + 1]; index < end; index++) {
    const older = updateAt(index).older + at;
    const newer = versionAt(index) + at;
    const out = updateAt(index).oldRow + at;
    const into = updateAt(index).newRow + at;
    gain0 = plusUpdate<T>(gain0, older, newer, out, into, 0);
    gain1 = plusUpdate<T>(gain1, older, newer, out, into, step);
    gain2 = plusUpdate<T>(gain2, older, newer, out, into, 2 * step);
    gain3 = plusUpdate<T>(gain3, older, newer, out, into, 3 * step);
  }
  advancePlain<T>(sums + 2 * at, gain0);
  advancePlain<T>(sums + 2 * (at + step), gain1);
  advancePlain<T>(sums + 2 * (at + 2 * step), gain2);
  advancePlain<T>(sums + 2 * (at + 3 * step), gain3);
}

function withoutSquares<T>(channels: usize, withWhite: bool): T {
  return plusSquareGain<T>(each<T>(0), positive<T>(load<T>(channels)), each<T>(0), withWhite);
}

function updateSquared<T>(ply: i32, sums: usize, at: usize): void {
  const step = sizeof<T>();
  const taken = channelsOf(stackedStone(ply).cell) + at;
  let black0 = withoutSquares<T>(taken, false);
  let both0 = withoutSquares<T>(taken, true);
  let black1 = withoutSquares<T>(taken + step, false);
  let both1 = withoutSquares<T>(taken + step, true);
  for (let index = firstUpdate[ply], end = firstUpdate[ply + 1]; index < end; index++) {
    const older = updateAt(index).older + at;
    const newer = versionAt(index) + at;
    const out = updateAt(index).oldRow + at;
    const into = updateAt(index).newRow + at;
    const before0 = load<T>(older);
    const before1 = load<T>(older + step);
    const after0 = fillLanes<T>(newer, before0, out, into);
    const after1 = fillLanes<T>(newer + step, before1, out + step, into + step);
    black0 = plusSquareGain<T>(black0, positive<T>(before0), after0, false);
    both0 = plusSquareGain<T>(both0, positive<T>(before0), after0, true);
    black1 = plusSquareGain<T>(black1, positive<T>(before1), after1, false);
    both1 = plusSquareGain<T>(both1, positive<T>(before1), after1, true);
  }
  advanceSquared<T>(sums + 2 * at, black0, both0);
  advanceSquared<T>(sums + 2 * (at + step), black1, both1);
}

/** Fills the listed versions, and writes the channels' new sums over the board. */
export function updateCells<T>(ply: i32, sums: usize): void {
  let at: usize = 0;
  for (; at < <usize>PLAIN_BYTES; at += 4 * sizeof<T>()) updatePlain<T>(ply, sums, at);
  for (; at < <usize>ROW_BYTES; at += 2 * sizeof<T>()) updateSquared<T>(ply, sums, at);
}

export function rewindCells(ply: i32): void {
  const end = firstUpdate[ply + 1];
  for (let index = firstUpdate[ply]; index < end; index++) {
    currentVersions[updateAt(index).cell] = <i32>updateAt(index).older;
  }
}
