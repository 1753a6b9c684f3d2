import { stackedStone, Stone } from '../board/board';
import { CELLS, DIRECTIONS, MAX_POINTS } from '../board/grid';
import { keyAt, keyChangeAt } from '../board/lines';
import { FIRST_FAR_NEIGHBOUR, neighbourAt, NEIGHBOURS } from '../board/neighbours';
import { MAX_PLY } from '../board/ply';
import { local, LocalArray } from '../memory';
import { each, minus, plus, positive, storeFour, ZERO_LANES } from './lanes';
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

function withoutCell<T>(channels: usize): T {
  return minus<T>(each<T>(ZERO_LANES), positive<T>(load<T>(channels)));
}

function updateLanes<T>(gain: T, older: usize, newer: usize, oldRow: usize, newRow: usize): T {
  const before = load<T>(older);
  const after = plus<T>(minus<T>(before, load<T>(oldRow)), load<T>(newRow));
  store<T>(newer, after);
  return plus<T>(gain, minus<T>(positive<T>(after), positive<T>(before)));
}

/** Fills the listed versions, and writes to `gains` what each channel's sum over the board gains. */
export function updateCells<T>(ply: i32, gains: usize): void {
  const step = sizeof<T>();
  const taken = channelsOf(stackedStone(ply).cell);
  const end = firstUpdate[ply + 1];
  for (let at: usize = 0; at < <usize>ROW_BYTES; at += 4 * step) {
    let gain0 = withoutCell<T>(taken + at);
    let gain1 = withoutCell<T>(taken + at + step);
    let gain2 = withoutCell<T>(taken + at + 2 * step);
    let gain3 = withoutCell<T>(taken + at + 3 * step);
    for (let index = firstUpdate[ply]; index < end; index++) {
      const from = updateAt(index).older + at;
      const to = versionAt(index) + at;
      const out = updateAt(index).oldRow + at;
      const into = updateAt(index).newRow + at;
      gain0 = updateLanes<T>(gain0, from, to, out, into);
      gain1 = updateLanes<T>(gain1, from + step, to + step, out + step, into + step);
      gain2 = updateLanes<T>(
        gain2,
        from + 2 * step,
        to + 2 * step,
        out + 2 * step,
        into + 2 * step,
      );
      gain3 = updateLanes<T>(
        gain3,
        from + 3 * step,
        to + 3 * step,
        out + 3 * step,
        into + 3 * step,
      );
    }
    storeFour<T>(gains + at, gain0, gain1, gain2, gain3);
  }
}

export function rewindCells(ply: i32): void {
  const end = firstUpdate[ply + 1];
  for (let index = firstUpdate[ply]; index < end; index++) {
    currentVersions[updateAt(index).cell] = <i32>updateAt(index).older;
  }
}
