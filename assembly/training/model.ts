import { BLACK, WHITE } from '../board/grid';
import { emptySide, pairIndex, REACH } from '../board/line-key';
import { scramble } from '../board/position';
import { CHANNELS, FILTERED_CHANNELS, HIDDEN, PLAIN_CHANNELS } from '../evaluation/design';
import * as tensors from '../evaluation/tensors';
import { COMMON, Tensor, tensorAt, tensorCount, weights } from '../evaluation/tensors';
import { roleOf } from '../evaluation/units';
import { adamStep } from './adam';
import { floatAt, setFloat } from './floats';
import { muonStep } from './muon';
import { MODEL } from './regions';

/** The weights as floats, in the same order as the engine has them. */

function randomise(tensor: Tensor, row: i32, rows: i32, mean: f32, spread: f32, seed: i32): void {
  for (let index = tensor.rowAt(row); index < tensor.rowAt(row + rows); index++) {
    const random = <f32>scramble(scramble(seed) + index) / <f32>i32.MAX_VALUE;
    setFloat(MODEL, index, mean + spread * random);
  }
}

/** Nothing reads the squared features at first, so weights that lack them can be trained on. */
export function randomiseModel(seed: i32): void {
  randomise(tensors.classes, 0, tensors.classes.rows, 0, 0.15, seed);
  randomise(tensors.diagonalClasses, 0, tensors.classes.rows, 0, 0.03, seed);
  randomise(tensors.filter, 0, 1, 0, 0.5, seed);
  randomise(tensors.filter, 1, 2, 0.07, 0.2, seed);
  randomise(tensors.hiddenLayer, 0, 1, 0.2, 0, seed);
  randomise(tensors.hiddenLayer, 1, 2 * PLAIN_CHANNELS, 0, 0.12, seed);
  randomise(tensors.valueLayer, 0, 1, 0.1, 0, seed);
  randomise(tensors.valueLayer, 1, HIDDEN, 0, 0.25, seed);
  randomise(tensors.policyLayer, 0, 1, 0, 0.1, seed);
  randomise(tensors.outputLayer, 0, tensors.outputLayer.rows, 0, 0.3, seed);
}

function quantiseTensor(tensor: Tensor): void {
  for (let index = tensor.start; index < tensor.end; index++) {
    weights[index] = tensor.rounded(floatAt(MODEL, index));
  }
}

function dequantiseTensor(tensor: Tensor): void {
  for (let index = tensor.start; index < tensor.end; index++) {
    setFloat(MODEL, index, <f32>weights[index] / tensor.scale);
  }
}

/** Rounds the model into the engine's weights. */
export function quantise(): void {
  for (let index = 0; index < tensorCount; index++) quantiseTensor(tensorAt(index));
}

export function dequantise(): void {
  for (let index = 0; index < tensorCount; index++) dequantiseTensor(tensorAt(index));
}

function keepBelowZero(first: i32, length: i32): void {
  for (let index = first; index < first + length; index++) {
    setFloat(MODEL, index, min<f32>(0, floatAt(MODEL, index)));
  }
}

/** One network suits every size of board only if points with no stone in sight are zero. */
function keepBareBoardSilent(): void {
  for (let left = 0; left < REACH; left++) {
    for (let right = 0; right <= left; right++) {
      const shape = pairIndex(emptySide(left), emptySide(right));
      keepBelowZero(tensors.shapes.rowAt(shape), CHANNELS);
    }
  }
  keepBelowZero(tensors.filterBias.start, FILTERED_CHANNELS);
}

/** The rates of the layers, and of the parts that few positions use, as shares of the full one. */
const LAYER_RATE: f32 = 0.25;
const RARE_RATE: f32 = 0.5;

/**
 * Parts that few positions use learn slowly and decay fast, so that what can be shared is. Of the
 * roles' own parts, only those of the batch's rule have a gradient.
 */
function stepTensor(tensor: Tensor, rate: f32, decay: f32, samples: i32): void {
  const isLayer = tensor.start >= tensors.hiddenLayer.start;
  const isRare = tensor == tensors.shapes || tensor == tensors.diagonalArms;
  if (isLayer) rate *= LAYER_RATE;
  if (isLayer && tensor != tensors.outputLayer) muonStep(tensor, rate, decay / 4);
  else if (isRare) adamStep(tensor, COMMON, COMMON, rate * RARE_RATE, decay, samples);
  else adamStep(tensor, COMMON, COMMON, rate, decay / 16, samples);
  if (tensor.copies == 1) return;
  adamStep(tensor, 1 + roleOf(BLACK), 1 + roleOf(WHITE), rate * RARE_RATE, decay, samples);
}

/**
 * The filter's weights are so coarse that rounding them changes the network. When `isSettling`,
 * they are rounded and held, and the rest adapts to them.
 */
export function step(rate: f32, decay: f32, samples: i32, isSettling: bool): void {
  for (let index = 0; index < tensorCount; index++) {
    const isHeld = isSettling && tensorAt(index) == tensors.filter;
    stepTensor(tensorAt(index), isHeld ? 0 : rate, decay, samples);
  }
  if (isSettling) {
    quantiseTensor(tensors.filter);
    dequantiseTensor(tensors.filter);
  }
  keepBareBoardSilent();
}
