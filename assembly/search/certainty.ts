import { sumOfWords } from '../evaluation/lanes';
import { BIT } from '../evaluation/units';
import { MoveList } from '../moves/move-list';

/**
 * A float's bits are its base 2 logarithm, straight between powers of two. So a shift turns a score
 * into a likelihood and back.
 */
const ONE = 0x3f800000;
const TO_FLOAT_BITS = 23 - ctz(BIT);

/** Likelihoods are summed as whole numbers, so that the order of the sum does not matter. */
const PRECISION = 16 * BIT;

function sumLikelihoods(list: MoveList, least: i32): i32 {
  if (ASC_FEATURE_SIMD) {
    let sums = i32x4.splat(0);
    for (let index = 0, length = list.length; index < length; index += 4) {
      const lead = i32x4.max_s(
        i32x4.sub(list.fourScoresAt(index), i32x4.splat(least)),
        i32x4.splat(-1),
      );
      sums = i32x4.add(
        sums,
        i32x4.trunc_sat_f32x4_s(i32x4.add(i32x4.shl(lead, TO_FLOAT_BITS), i32x4.splat(ONE))),
      );
    }
    return sumOfWords(sums);
  }
  let sum = 0;
  for (let index = 0; index < list.length; index++) {
    const lead = list.scoreAt(index) - least;
    if (lead >= 0) sum += ((BIT + (lead % BIT)) << (lead / BIT)) / BIT;
  }
  return sum;
}

/** The score that a certain move would have: the logarithm of the sum of the moves' likelihoods. */
export function certaintyOf(list: MoveList): i32 {
  const least = list.bestScore() - PRECISION;
  const sum = sumLikelihoods(list, least);
  const topBit = 31 - clz(sum);
  return least + (topBit - 1) * BIT + ((sum * BIT) >> topBit);
}
