import { ENDS_AT_ENEMY } from './line-class';

/**
 * A side is the cells on one side of an empty cell, up to five of them or up to the wall. It is
 * numbered in base 3 from the centre outwards (empty, black, white), after all the shorter sides.
 * A line key is its two sides, so a new stone changes a neighbour's key by one addition.
 */
export const REACH = 5;
export const SIDES = 364;
export const LINE_KEYS = SIDES * SIDES;

/** A shape is a line cut to four cells a side, up to reflection. The network learns one row each. */
export const SHORT_SIDES = 121;
export const SHAPES = (SHORT_SIDES * (SHORT_SIDES + 1)) / 2;

function powerOfThree(exponent: i32): i32 {
  let power = 1;
  for (let times = 0; times < exponent; times++) power *= 3;
  return power;
}

export function emptySide(length: i32): i32 {
  return powerOfThree(length) >> 1;
}

function sideLength(side: i32): i32 {
  let length = 0;
  for (let longer = 1; longer <= side; longer = longer * 3 + 1) length++;
  return length;
}

function sideDigits(side: i32): i32 {
  return side - emptySide(sideLength(side));
}

export function lineKey(before: i32, after: i32): i32 {
  return before * SIDES + after;
}

/** What a black stone `steps` along the line adds to a cell's key. A white one adds twice that. */
export function keyOfBlackStone(steps: i32): i32 {
  const digit = powerOfThree(abs(steps) - 1);
  return steps < 0 ? lineKey(digit, 0) : digit;
}

export function armOf(side: i32, colour: i32): i32 {
  const length = sideLength(side);
  let digits = sideDigits(side);
  let stones = 0;
  for (let index = 0; index < length; index++, digits /= 3) {
    if (digits % 3 == colour + 1) stones |= 1 << index;
    else if (digits % 3 != 0) return stones | (1 << index) | ENDS_AT_ENEMY;
  }
  return stones | (1 << length);
}

/** A side cut to four cells, and recoloured so that `colour` plays the part of Black. */
export function shortSideFor(side: i32, colour: i32): i32 {
  const length = min(sideLength(side), REACH - 1);
  let digits = sideDigits(side);
  let shortSide = emptySide(length);
  for (let index = 0, power = 1; index < length; index++, power *= 3, digits /= 3) {
    if (digits % 3 != 0) shortSide += digits % 3 == colour + 1 ? power : 2 * power;
  }
  return shortSide;
}

export function hasNoStones(side: i32): bool {
  return sideDigits(side) == 0;
}

/** Numbers an unordered pair. */
export function pairIndex(first: i32, second: i32): i32 {
  const larger = max(first, second);
  return ((larger * (larger + 1)) >> 1) + min(first, second);
}
