import { DIRECTIONS, stepAlong } from './grid';
import { REACH } from './line-key';
import { SPAN } from './lines';

/**
 * The cells whose lines a stone changes. A near mask has eight bits for each direction, for steps
 * -4 to -1 and 1 to 4. A far mask has two, for steps -5 and 5, and is numbered after it.
 */
export const NEIGHBOURS = 40;
export const FIRST_FAR_NEIGHBOUR = 32;

@unmanaged
export class Neighbour {
  /** From the stone's cell. */
  offset: i16;
  direction: u8;
  /** In the span of its direction, and in the four spans together. */
  place: u8;
  placeInSpans: i32;
}

/** Every thread writes the same values here as it starts. */
const TABLE = memory.data(offsetof<Neighbour>() * NEIGHBOURS, 64);

export function neighbourAt(index: i32): Neighbour {
  return changetype<Neighbour>(TABLE + index * offsetof<Neighbour>());
}

function describe(neighbour: Neighbour, direction: i32, steps: i32): void {
  neighbour.offset = <i16>(steps * stepAlong(direction));
  neighbour.direction = <u8>direction;
  neighbour.place = <u8>(REACH + steps);
  neighbour.placeInSpans = direction * SPAN + REACH + steps;
}

for (let direction = 0; direction < DIRECTIONS; direction++) {
  for (let bit = 0; bit < 8; bit++) {
    describe(neighbourAt(direction * 8 + bit), direction, bit < 4 ? bit - 4 : bit - 3);
  }
  describe(neighbourAt(FIRST_FAR_NEIGHBOUR + direction * 2), direction, -REACH);
  describe(neighbourAt(FIRST_FAR_NEIGHBOUR + direction * 2 + 1), direction, REACH);
}

/** These two take a bit for each cell from five before a stone to five after it. */
export function nearBits(window: i32): i32 {
  return ((window >> 1) & 0x0f) | ((window >> 2) & 0xf0);
}

export function farBits(window: i32): i32 {
  return (window & 1) | ((window >> 9) & 2);
}
