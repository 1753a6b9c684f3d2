/** A win at the root. Each ply until the five costs one point, so quicker wins score higher. */
const WIN = 30000;
export const INFINITE = WIN + 1;
export const DRAW = 0;
export const UNKNOWN = -32768;

const LEAST_WIN = WIN - 1000;

/** Depths count in fractions of a ply, so that reductions can be fine. */
export const PLY = 64;

export function winAt(ply: i32): i32 {
  return WIN - ply;
}

export function lossAt(ply: i32): i32 {
  return ply - WIN;
}

export function isWin(score: i32): bool {
  return score >= LEAST_WIN;
}

export function isLoss(score: i32): bool {
  return score <= -LEAST_WIN;
}

export function isProven(score: i32): bool {
  return abs(score) >= LEAST_WIN;
}
