import { FEATURES } from './design';
import { minus, ZERO_LANES } from './lanes';

/**
 * A ply's sums over the board are the previous ply's plus what its move gained. Each has a word for
 * Black's view of a feature and then one for White's. These take the address of the first to write.
 */
const SUMS_BYTES = 4 * FEATURES;

function advance<T>(sums: usize, black: T, white: T): void {
  const previous = sums - SUMS_BYTES;
  if (isVector<T>()) {
    const low = v128.shuffle<i32>(changetype<v128>(black), changetype<v128>(white), 0, 4, 1, 5);
    const high = v128.shuffle<i32>(changetype<v128>(black), changetype<v128>(white), 2, 6, 3, 7);
    v128.store(sums, i32x4.add(v128.load(previous), low));
    v128.store(sums, i32x4.add(v128.load(previous, 16), high), 16);
  } else {
    store<i32>(sums, load<i32>(previous) + changetype<i32>(black));
    store<i32>(sums, load<i32>(previous, 4) + changetype<i32>(white), 4);
  }
}

/** What one move adds to a plain channel fits 16 bits, so `gains` has both views with their offset. */
export function advancePlain<T>(sums: usize, gains: T): void {
  if (isVector<T>()) {
    const signed = v128.xor(changetype<v128>(gains), i32x4.splat(ZERO_LANES));
    advance<v128>(sums, i32x4.shr_s(i32x4.shl(signed, 16), 16), i32x4.shr_s(signed, 16));
  } else {
    const signed = changetype<i32>(gains) ^ ZERO_LANES;
    advance<i32>(sums, (signed << 16) >> 16, signed >> 16);
  }
}

export function advanceSquared<T>(sums: usize, black: T, both: T): void {
  advance<T>(sums, black, minus<T>(both, black));
}
