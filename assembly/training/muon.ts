import { FEATURES, HIDDEN } from '../evaluation/design';
import { Tensor } from '../evaluation/tensors';
import { addScaled, dot, floatAt, scale, setFloat, zero } from './floats';
import { modelAt, TO_GRADIENT, TO_MOMENTUM } from './regions';

/**
 * The sums over the board rise and fall together, so a few directions dominate a layer's gradient.
 * Adam follows those, and half the hidden units die. Muon steps about equally far in every direction.
 */
const MOMENTUM_MEMORY: f32 = 0.95;

/** A few rounds of this odd polynomial bring every singular value near to one. */
const ROUNDS = 5;
const LINEAR: f32 = 3.4445;
const CUBIC: f32 = -4.775;
const QUINTIC: f32 = 2.0315;

const SIDE = 1 + FEATURES + HIDDEN;
const ROW_PRODUCTS = memory.data(4 * SIDE * SIDE, 16);
const THIRD_POWER = memory.data(4 * SIDE * SIDE, 16);

function listRowProducts(matrix: usize, rows: i32, columns: i32): void {
  for (let row = 0; row < rows; row++) {
    for (let other = 0; other <= row; other++) {
      const product = dot(matrix + 4 * columns * row, matrix + 4 * columns * other, columns);
      setFloat(ROW_PRODUCTS, row * rows + other, product);
      setFloat(ROW_PRODUCTS, other * rows + row, product);
    }
  }
}

/** Adds `factor` times the row products times `from`. */
function addMixedRows(to: usize, from: usize, factor: f32, rows: i32, columns: i32): void {
  for (let row = 0; row < rows; row++) {
    for (let other = 0; other < rows; other++) {
      const share = factor * floatAt(ROW_PRODUCTS, row * rows + other);
      addScaled(to + 4 * columns * row, from + 4 * columns * other, share, columns);
    }
  }
}

function evenOut(matrix: usize, rows: i32, columns: i32): void {
  const length = rows * columns;
  scale(matrix, 1 / Mathf.sqrt(dot(matrix, matrix, length) + 1e-20), length);
  for (let round = 0; round < ROUNDS; round++) {
    listRowProducts(matrix, rows, columns);
    zero(THIRD_POWER, length);
    addMixedRows(THIRD_POWER, matrix, 1, rows, columns);
    scale(matrix, LINEAR, length);
    addScaled(matrix, THIRD_POWER, CUBIC, length);
    addMixedRows(matrix, THIRD_POWER, QUINTIC, rows, columns);
  }
}

/** Moves a layer's common weights against their gradient, shrinks them and clears the gradient. */
export function muonStep(layer: Tensor, rate: f32, decay: f32): void {
  const weights = modelAt(layer.start);
  const gradient = weights + TO_GRADIENT;
  const momentum = weights + TO_MOMENTUM;
  scale(momentum, MOMENTUM_MEMORY, layer.length);
  addScaled(momentum, gradient, 1, layer.length);
  addScaled(gradient, momentum, MOMENTUM_MEMORY, layer.length);
  evenOut(gradient, layer.rows, layer.columns);
  scale(weights, 1 - rate * decay, layer.length);
  addScaled(
    weights,
    gradient,
    -rate * Mathf.sqrt(<f32>max(layer.rows, layer.columns)),
    layer.length,
  );
  zero(gradient, layer.length);
}
