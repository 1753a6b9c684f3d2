/** A player's place at the board. It never changes, though opening rules can swap its colour. */
export type Seat = 0 | 1;

export type BySeat<T> = readonly [T, T];

export const SEATS: BySeat<Seat> = [0, 1];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function bySeat<T>(valueFor: (seat: Seat) => T): BySeat<T> {
  return [valueFor(0), valueFor(1)];
}
