/**
 * The accumulators hold two 16-bit channels in each word, offset by half their range. A channel
 * then never borrows from its neighbour, so a plain 32-bit addition updates both. That halves the
 * work of the scalar builds, and the SIMD build uses the same words to get the same results.
 */
export const ZERO_LANES: i32 = 0x80008000;

/** A word that adds these two signed amounts to a word of channels. */
export function laneDelta(low: i32, high: i32): i32 {
  return low + (high << 16);
}

/** Both channels without their offset, and zero where they are negative. */
export function positiveLanes(word: i32): i32 {
  const signs = word & ZERO_LANES;
  return word & (signs - (signs >>> 15));
}

export function positiveVector(vector: v128): v128 {
  return i16x8.sub_sat_u(vector, i32x4.splat(ZERO_LANES));
}
