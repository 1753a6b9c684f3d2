/**
 * A channel is one word, with Black's view in its low 16 bits and White's in the high ones. Each
 * is offset by half its range, so it never borrows from the other, and plain 32-bit arithmetic
 * updates both. These functions take one word or a vector of four, so a loop is written once and
 * gives the same results in every build.
 */
export const ZERO_LANES: i32 = 0x80008000;

/** A word that adds these two signed amounts to a channel. */
export function laneDelta(black: i32, white: i32): i32 {
  return black + (white << 16);
}

export function each<T>(word: i32): T {
  return isVector<T>() ? changetype<T>(i32x4.splat(word)) : changetype<T>(word);
}

export function plus<T>(left: T, right: T): T {
  if (isVector<T>())
    return changetype<T>(i32x4.add(changetype<v128>(left), changetype<v128>(right)));
  return add<T>(left, right);
}

export function minus<T>(left: T, right: T): T {
  if (isVector<T>())
    return changetype<T>(i32x4.sub(changetype<v128>(left), changetype<v128>(right)));
  return sub<T>(left, right);
}

export function times<T>(left: T, right: T): T {
  if (isVector<T>())
    return changetype<T>(i32x4.mul(changetype<v128>(left), changetype<v128>(right)));
  return mul<T>(left, right);
}

/** Both views without their offset, and zero where they are negative. */
export function positive<T>(lanes: T): T {
  if (isVector<T>()) {
    return changetype<T>(i16x8.sub_sat_u(changetype<v128>(lanes), i32x4.splat(ZERO_LANES)));
  }
  const signs = changetype<i32>(lanes) & ZERO_LANES;
  return changetype<T>(changetype<i32>(lanes) & (signs - (signs >>> 15)));
}

/** Drops the low bits of both views, which must have no offset. */
export function shiftedDown<T>(lanes: T, bits: i32): T {
  if (isVector<T>()) return changetype<T>(i16x8.shr_u(changetype<v128>(lanes), bits));
  return changetype<T>((changetype<i32>(lanes) >>> bits) & ((0xffff >>> bits) * 0x10001));
}

export function sumOfWords(words: v128): i32 {
  const halves = i32x4.add(words, v128.shuffle<i32>(words, words, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

function squareGain(before: i32, after: i32): i32 {
  return <i32>(<i16>(after + before)) * <i16>(after - before);
}

/**
 * Adds to `total` what the square of Black's view gains, or with `withWhite` what both views'
 * squares gain together, which is as cheap. The views must have no offset.
 */
export function plusSquareGain<T>(total: T, before: T, after: T, withWhite: bool): T {
  if (isVector<T>()) {
    const sum = i16x8.add(changetype<v128>(after), changetype<v128>(before));
    const difference = i16x8.sub(changetype<v128>(after), changetype<v128>(before));
    const views = withWhite ? sum : v128.and(sum, i32x4.splat(0xffff));
    return plus<T>(total, changetype<T>(i32x4.dot_i16x8_s(views, difference)));
  }
  const older = changetype<i32>(before);
  const newer = changetype<i32>(after);
  const white = withWhite ? squareGain(older >> 16, newer >> 16) : 0;
  return plus<T>(total, changetype<T>(squareGain(older, newer) + white));
}
