import { BLACK, WHITE } from '../board/grid';
import { MAX_PATTERNS, patternAt, patternOfKey } from '../board/line-table';
import { CHANNELS, classRowIndex, VIEW_CHANNELS } from '../evaluation/network-layout';
import { roleOf } from '../evaluation/units';
import { LocalArray } from '../memory';
import { addScaled, zero } from './floats';
import {
  armPart,
  COMMON_HEAD,
  commonClassPart,
  HEAD_LENGTH,
  roleClassPart,
  roleHead,
  shapePart,
  VIEW_BYTES,
} from './network-model';
import { BATCH_ROWS, TO_GRADIENT } from './regions';

/**
 * A batch holds positions of one rule. It adds up the parts of each row and head that it uses
 * once, collects their gradients, and hands those back to the parts at its end.
 */
export const TO_ROW_GRADIENT = 4 * CHANNELS;
export const TO_HEAD_GRADIENT = 4 * HEAD_LENGTH;
const SLOT_BYTES = 2 * TO_ROW_GRADIENT;

const HEADS = memory.data(2 * 2 * TO_HEAD_GRADIENT, 16);
const slotOfPattern = changetype<LocalArray<u16>>(memory.data(2 * MAX_PATTERNS));
const patternOfSlot = changetype<LocalArray<u16>>(memory.data(2 * MAX_PATTERNS));
let slots = 0;

export function batchHead(colour: i32): usize {
  return HEADS + colour * 2 * TO_HEAD_GRADIENT;
}

function exchange(view: usize, part: usize, backwards: bool): void {
  if (backwards) addScaled(part + TO_GRADIENT, view + TO_ROW_GRADIENT, 1, VIEW_CHANNELS);
  else addScaled(view, part, 1, VIEW_CHANNELS);
}

/** Adds a row's parts to it or, backwards, its gradient to theirs. */
function exchangeWithParts(slot: i32, backwards: bool): void {
  const pattern = patternAt(patternOfSlot[slot]);
  for (let colour = BLACK; colour <= WHITE; colour++) {
    const view = BATCH_ROWS + slot * SLOT_BYTES + colour * VIEW_BYTES;
    const shape = pattern.shapeFor(colour);
    exchange(view, shapePart(shape), backwards);
    if (pattern.isBare) continue;
    exchange(view, armPart(shape, BLACK), backwards);
    exchange(view, armPart(shape, WHITE), backwards);
    exchange(view, commonClassPart(classRowIndex(pattern.classes, colour)), backwards);
    exchange(view, roleClassPart(classRowIndex(pattern.classes, colour)), backwards);
  }
}

function addSlot(pattern: i32): void {
  slotOfPattern[pattern] = ++slots;
  patternOfSlot[slots] = pattern;
  zero(BATCH_ROWS + slots * SLOT_BYTES, 2 * CHANNELS);
  exchangeWithParts(slots, false);
}

export function batchRow(key: i32): usize {
  const pattern = patternOfKey(key);
  if (!slotOfPattern[pattern]) addSlot(pattern);
  return BATCH_ROWS + slotOfPattern[pattern] * SLOT_BYTES;
}

export function openBatch(): void {
  slotOfPattern.clear(MAX_PATTERNS);
  slots = 0;
  for (let colour = BLACK; colour <= WHITE; colour++) {
    zero(batchHead(colour), 2 * HEAD_LENGTH);
    addScaled(batchHead(colour), COMMON_HEAD, 1, HEAD_LENGTH);
    addScaled(batchHead(colour), roleHead(roleOf(colour)), 1, HEAD_LENGTH);
  }
}

export function closeBatch(): void {
  for (let slot = 1; slot <= slots; slot++) exchangeWithParts(slot, true);
  for (let colour = BLACK; colour <= WHITE; colour++) {
    const gradient = batchHead(colour) + TO_HEAD_GRADIENT;
    addScaled(COMMON_HEAD + TO_GRADIENT, gradient, 1, HEAD_LENGTH);
    addScaled(roleHead(roleOf(colour)) + TO_GRADIENT, gradient, 1, HEAD_LENGTH);
  }
}
