import { chance } from '../../lib/players/chance.ts';

/** Returns numbers from 0 up to but not including 1. */
export type Random = () => number;

/** Each piece of work has its own stream, so the order in which workers finish changes nothing. */
export function randomStream(seed: number, subject: string): Random {
  let state = Math.floor(chance(seed, subject) * 2 ** 32);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function randomBetween(random: Random, least: number, most: number): number {
  return least + Math.floor(random() * (most - least + 1));
}

export function shuffle<T>(items: { length: number; [index: number]: T }, random: Random): void {
  for (let last = items.length - 1; last > 0; last--) {
    const other = randomBetween(random, 0, last);
    [items[last], items[other]] = [items[other], items[last]];
  }
}

export function pickOne<T>(items: readonly T[], random: Random): T {
  return items[randomBetween(random, 0, items.length - 1)];
}

/** Draws an item with a chance in proportion to its weight. */
export function pickWeighted<T>(
  items: readonly T[],
  weightOf: (item: T) => number,
  random: Random,
): T {
  const weights = items.map(weightOf);
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  return items.find((_, index) => (left -= weights[index]) <= 0) ?? items[0];
}
