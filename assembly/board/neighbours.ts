import { LocalArray } from '../memory';
import { DIRECTIONS, stepAlong } from './grid';
import { keyOfBlackStone, REACH } from './line-key';

/** The cells whose lines a stone changes, numbered as the bits of the near mask, then the far. */
export const NEIGHBOURS = 40;
export const FIRST_FAR_NEIGHBOUR = 32;

const lineOffsets = changetype<LocalArray<i32>>(memory.data(4 * NEIGHBOURS));
const keyChanges = changetype<LocalArray<i32>>(memory.data(4 * NEIGHBOURS));
const keysBySteps = changetype<LocalArray<i32>>(memory.data(4 * (2 * REACH + 1)));

/** Numbers the line through a cell in one direction. */
export function lineOf(cell: i32, direction: i32): i32 {
  return (cell << 2) + direction;
}

export function cellOfLine(line: i32): i32 {
  return line >> 2;
}

export function directionOfLine(line: i32): i32 {
  return line & 3;
}

function describe(neighbour: i32, direction: i32, steps: i32): void {
  lineOffsets[neighbour] = lineOf(steps * stepAlong(direction), direction);
  keyChanges[neighbour] = keyOfBlackStone(-steps);
  keysBySteps[REACH + steps] = keyOfBlackStone(steps);
}

export function buildNeighbours(): void {
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    for (let bit = 0; bit < 8; bit++) {
      describe(direction * 8 + bit, direction, bit < 4 ? bit - 4 : bit - 3);
    }
    describe(FIRST_FAR_NEIGHBOUR + direction * 2, direction, -REACH);
    describe(FIRST_FAR_NEIGHBOUR + direction * 2 + 1, direction, REACH);
  }
}

/** The neighbour's line that passes through `cell`. */
export function lineOfNeighbour(cell: i32, neighbour: i32): i32 {
  return lineOf(cell, 0) + lineOffsets[neighbour];
}

export function keyChangeOfNeighbour(neighbour: i32, colour: i32): i32 {
  return keyChanges[neighbour] << colour;
}

/** What a stone `steps` along the line adds to a cell's key. */
export function keyOfStone(steps: i32, colour: i32): i32 {
  return keysBySteps[REACH + steps] << colour;
}
