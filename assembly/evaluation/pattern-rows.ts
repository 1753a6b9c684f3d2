import { within } from '../arithmetic';
import { BLACK, WHITE } from '../board/grid';
import { Pattern, patternAt, patternCount, patternOfKey } from '../board/line-table';
import { EVALUATION_TABLES } from '../memory';
import { laneDelta } from './lanes';
import {
  CHANNELS,
  classRowAt,
  classRowIndex,
  MAX_ROW_PART,
  shapeRowAt,
  VIEW_CHANNELS,
} from './network-layout';

/** Black's view, then White's. */
export const ROW_BYTES = 2 * CHANNELS;

export function rowOfKey(key: i32): usize {
  return EVALUATION_TABLES + patternOfKey(key) * ROW_BYTES;
}

function partAt(row: usize, channel: i32): i32 {
  return within(load<i16>(row + 2 * channel), MAX_ROW_PART);
}

/**
 * A line with no stones has no class part, and its weights are never positive. So cells far from
 * the play add nothing to the sums, and one network suits every board size.
 */
function buildView(view: usize, pattern: Pattern, colour: i32): void {
  const shapeRow = shapeRowAt(pattern.shapeFor(colour));
  const classRow = classRowAt(classRowIndex(pattern.classes, colour));
  const classShare = pattern.isBare ? 0 : 1;
  for (let channel = 0; channel < VIEW_CHANNELS; channel += 2) {
    const low = partAt(shapeRow, channel) + classShare * partAt(classRow, channel);
    const high = partAt(shapeRow, channel + 1) + classShare * partAt(classRow, channel + 1);
    store<i32>(view + 2 * channel, laneDelta(low, high));
  }
}

/** Works out one row for each pattern of the selected rule from the weight file. */
export function buildPatternRows(): void {
  for (let index = 1; index <= patternCount; index++) {
    const row = EVALUATION_TABLES + index * ROW_BYTES;
    buildView(row, patternAt(index), BLACK);
    buildView(row + ROW_BYTES / 2, patternAt(index), WHITE);
  }
}
