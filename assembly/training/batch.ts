import { BLACK, WHITE } from '../board/grid';
import { patternAt } from '../board/line-table';
import { CHANNELS, FILTERED_CHANNELS } from '../evaluation/design';
import { layerPart, listRowParts, rowParts, summedLayerAt, toRolePart } from '../evaluation/parts';
import { MAX_ROWS, rowNumber } from '../evaluation/pattern-rows';
import * as tensors from '../evaluation/tensors';
import { Tensor } from '../evaluation/tensors';
import { LocalArray, SUMMED_LAYERS_BYTES } from '../memory';
import { addFloat, addScaled, floatAt, setFloat, zero } from './floats';
import { BATCH_ROWS, MODEL, modelAt, TO_GRADIENT } from './regions';

/**
 * A batch holds positions of one rule. It adds up the parts of each weight that it uses once,
 * collects their gradients, and hands those back to the parts at its end. As in the engine, each
 * channel has Black's view and then White's.
 */
export const TO_ROW_GRADIENT = 8 * CHANNELS;
const SLOT_BYTES = 2 * TO_ROW_GRADIENT;

export const TO_LAYER_GRADIENT = SUMMED_LAYERS_BYTES + 256;
const LAYERS: usize = BATCH_ROWS + (1 + MAX_ROWS) * SLOT_BYTES;
export const TRAINER_BYTES: usize = LAYERS + 2 * TO_LAYER_GRADIENT;

/** The filter's three rows, then its biases. */
export const TO_FILTER_GRADIENT = 4 * 8 * FILTERED_CHANNELS;
export const FILTER = memory.data(2 * TO_FILTER_GRADIENT + 16, 64);

const ONE_VIEW = memory.data(4 * CHANNELS, 16);
const slotOfRow = changetype<LocalArray<u16>>(memory.data(2 * MAX_ROWS));
const rowOfSlot = changetype<LocalArray<u16>>(memory.data(2 * MAX_ROWS));
let slots = 0;

function partsOfSlot(slot: i32, viewer: i32): i32 {
  return listRowParts(patternAt(rowOfSlot[slot] >> 1), (rowOfSlot[slot] & 1) != 0, viewer);
}

function addSlot(row: i32): void {
  slotOfRow[row] = ++slots;
  rowOfSlot[slots] = row;
  const sum = BATCH_ROWS + slots * SLOT_BYTES;
  zero(sum + TO_ROW_GRADIENT, 2 * CHANNELS);
  for (let viewer = BLACK; viewer <= WHITE; viewer++) {
    zero(ONE_VIEW, CHANNELS);
    for (let part = partsOfSlot(slots, viewer) - 1; part >= 0; part--) {
      addScaled(ONE_VIEW, modelAt(rowParts[part]), 1, CHANNELS);
    }
    for (let at = 0; at < CHANNELS; at++) setFloat(sum, 2 * at + viewer, floatAt(ONE_VIEW, at));
  }
}

function closeSlot(slot: i32): void {
  const gradient = BATCH_ROWS + slot * SLOT_BYTES + TO_ROW_GRADIENT;
  for (let viewer = BLACK; viewer <= WHITE; viewer++) {
    for (let at = 0; at < CHANNELS; at++)
      setFloat(ONE_VIEW, at, floatAt(gradient, 2 * at + viewer));
    for (let part = partsOfSlot(slot, viewer) - 1; part >= 0; part--) {
      addScaled(modelAt(rowParts[part]) + TO_GRADIENT, ONE_VIEW, 1, CHANNELS);
    }
  }
  slotOfRow[rowOfSlot[slot]] = 0;
}

export function batchRow(key: i32, direction: i32): usize {
  const row = rowNumber(key, direction);
  if (!slotOfRow[row]) addSlot(row);
  return BATCH_ROWS + slotOfRow[row] * SLOT_BYTES;
}

export function batchLayer(layer: Tensor, mover: i32): usize {
  return LAYERS + 4 * summedLayerAt(layer, mover);
}

function exchangeLayer(layer: Tensor, isClosing: bool): void {
  for (let mover = BLACK; mover <= WHITE; mover++) {
    const sum = batchLayer(layer, mover);
    const toRole = toRolePart(layer, mover);
    for (let row = 0, index = 0; row < layer.rows; row++) {
      for (let column = 0; column < layer.columns; column++, index++) {
        const part = layerPart(layer, row, column, mover);
        const gradient = floatAt(sum + TO_LAYER_GRADIENT, index);
        setFloat(sum + TO_LAYER_GRADIENT, index, 0);
        if (isClosing) {
          addFloat(MODEL + TO_GRADIENT, part, gradient);
          addFloat(MODEL + TO_GRADIENT, part + toRole, gradient);
        } else {
          setFloat(sum, index, floatAt(MODEL, part) + floatAt(MODEL, part + toRole));
        }
      }
    }
  }
}

/** Both views have the same weight, and the biases follow the weights in the model too. */
function exchangeFilter(isClosing: bool): void {
  for (let index = 0; index < 4 * 2 * FILTERED_CHANNELS; index++) {
    const part = tensors.filter.start + (index >> 1);
    if (isClosing) addFloat(MODEL + TO_GRADIENT, part, floatAt(FILTER + TO_FILTER_GRADIENT, index));
    else setFloat(FILTER, index, floatAt(MODEL, part));
    setFloat(FILTER + TO_FILTER_GRADIENT, index, 0);
  }
}

function exchangeDenseWeights(isClosing: bool): void {
  exchangeFilter(isClosing);
  exchangeLayer(tensors.hiddenLayer, isClosing);
  exchangeLayer(tensors.policyLayer, isClosing);
  exchangeLayer(tensors.valueLayer, isClosing);
  exchangeLayer(tensors.outputLayer, isClosing);
}

export function openBatch(): void {
  exchangeDenseWeights(false);
}

export function closeBatch(): void {
  for (; slots > 0; slots--) closeSlot(slots);
  exchangeDenseWeights(true);
}
