/** Arithmetic on runs of f32. Lengths count floats, and are multiples of four. */

export function floatAt(run: usize, index: i32): f32 {
  return load<f32>(run + 4 * index);
}

export function setFloat(run: usize, index: i32, value: f32): void {
  store<f32>(run + 4 * index, value);
}

export function addFloat(run: usize, index: i32, value: f32): void {
  setFloat(run, index, floatAt(run, index) + value);
}

export function addVector(address: usize, vector: v128): void {
  v128.store(address, f32x4.add(v128.load(address), vector));
}

export function plusProduct(sum: v128, factor: v128, address: usize): v128 {
  return f32x4.add(sum, f32x4.mul(factor, v128.load(address)));
}

export const LINE_BYTES = 64;

export function storeLine(at: usize, first: v128, second: v128, third: v128, fourth: v128): void {
  v128.store(at, first);
  v128.store(at, second, 16);
  v128.store(at, third, 32);
  v128.store(at, fourth, 48);
}

export function zero(run: usize, length: i32): void {
  for (let at = 0; at < 4 * length; at += 16) v128.store(run + at, f32x4.splat(0));
}

export function scale(run: usize, factor: f32, length: i32): void {
  for (let at = 0; at < 4 * length; at += 16) {
    v128.store(run + at, f32x4.mul(v128.load(run + at), f32x4.splat(factor)));
  }
}

export function addScaled(to: usize, from: usize, share: f32, length: i32): void {
  const factor = f32x4.splat(share);
  for (let at = 0; at < 4 * length; at += 16) {
    v128.store(to + at, plusProduct(v128.load(to + at), factor, from + at));
  }
}

export function dot(left: usize, right: usize, length: i32): f32 {
  let sum = f32x4.splat(0);
  for (let at = 0; at < 4 * length; at += 16)
    sum = plusProduct(sum, v128.load(left + at), right + at);
  sum = f32x4.add(sum, v128.shuffle<f32>(sum, sum, 2, 3, 0, 1));
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
}

export function keepPositive(vector: v128): v128 {
  return f32x4.pmax(vector, f32x4.splat(0));
}

/** The gradient where the activation is positive, and zero elsewhere. */
export function whereActive(gradient: v128, activation: v128): v128 {
  return v128.and(gradient, f32x4.gt(activation, f32x4.splat(0)));
}
