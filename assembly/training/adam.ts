import { Tensor } from '../evaluation/tensors';
import { modelAt, TO_GRADIENT, TO_MOMENTUM, TO_VARIANCE } from './regions';

const MOMENTUM_MEMORY: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.995;

/** Larger than usual, so that a weight seen in one position moves by little. */
const EPSILON: f32 = 2e-5;

/** Keeps the averages of unused weights out of the slow denormal range. */
const FLOOR: f32 = 1e-15;

function blend(address: usize, value: v128, memory: f32): v128 {
  const kept = f32x4.mul(v128.load(address), f32x4.splat(memory));
  const average = f32x4.add(kept, f32x4.mul(value, f32x4.splat(1 - memory)));
  v128.store(address, average);
  return average;
}

/** Moves some of a tensor's copies against their mean gradient, shrinks them and clears the gradient. */
export function adamStep(
  tensor: Tensor,
  firstCopy: i32,
  lastCopy: i32,
  rate: f32,
  decay: f32,
  samples: i32,
): void {
  const share = f32x4.splat(1 / <f32>samples);
  const end = modelAt(tensor.rowAt(0, lastCopy + 1));
  for (let at = modelAt(tensor.rowAt(0, firstCopy)); at < end; at += 16) {
    const gradient = f32x4.add(f32x4.mul(v128.load(at + TO_GRADIENT), share), f32x4.splat(FLOOR));
    const momentum = blend(at + TO_MOMENTUM, gradient, MOMENTUM_MEMORY);
    const variance = blend(at + TO_VARIANCE, f32x4.mul(gradient, gradient), VARIANCE_MEMORY);
    const step = f32x4.div(momentum, f32x4.add(f32x4.sqrt(variance), f32x4.splat(EPSILON)));
    const shrunk = f32x4.mul(v128.load(at), f32x4.splat(1 - rate * decay));
    v128.store(at, f32x4.sub(shrunk, f32x4.mul(step, f32x4.splat(rate))));
    v128.store(at + TO_GRADIENT, f32x4.splat(0));
  }
}
