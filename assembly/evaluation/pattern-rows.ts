import { within } from '../arithmetic';
import { BLACK, WHITE } from '../board/grid';
import { MAX_PATTERNS, patternAt, patternCount, patternOfKey } from '../board/line-table';
import { PATTERN_ROWS, PATTERN_ROWS_BYTES } from '../memory';
import { CHANNELS } from './design';
import { laneDelta } from './lanes';
import { listRowParts, numberArms, rowParts } from './parts';
import { weights } from './tensors';

export const ROW_BYTES = 4 * CHANNELS;

/** Each pattern has a row for straight lines and one for diagonals. */
export const MAX_ROWS = 2 * MAX_PATTERNS;
if (<usize>(MAX_ROWS * ROW_BYTES) > PATTERN_ROWS_BYTES) ERROR('The rows outgrow their region.');

/** A cell adds four rows, which together must fit 16 bits. */
const ROW_LIMIT = 8000;

export function rowNumber(key: i32, direction: i32): i32 {
  return 2 * patternOfKey(key) + (direction >> 1);
}

export function rowOfKey(key: i32, direction: i32): usize {
  return PATTERN_ROWS + rowNumber(key, direction) * ROW_BYTES;
}

function addView(row: i32, viewer: i32): void {
  const parts = listRowParts(patternAt(row >> 1), (row & 1) != 0, viewer);
  for (let channel = 0; channel < CHANNELS; channel++) {
    let sum = 0;
    for (let part = 0; part < parts; part++) sum += weights[rowParts[part] + channel];
    sum = within(sum, ROW_LIMIT);
    const word = PATTERN_ROWS + row * ROW_BYTES + 4 * channel;
    store<i32>(word, viewer == BLACK ? sum : laneDelta(load<i32>(word), sum));
  }
}

/** Works out the rows of the selected rule from the weights. */
export function buildPatternRows(): void {
  numberArms();
  for (let row = 2; row < 2 * (patternCount + 1); row++) {
    addView(row, BLACK);
    addView(row, WHITE);
  }
}
