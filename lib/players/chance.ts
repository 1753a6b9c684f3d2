import { fnv1a } from '../base/hash.ts';

/**
 * A number strictly between 0 and 1 that depends only on the seed and the subject. Asking again
 * about the same subject gives the same answer, so players need no state to be repeatable.
 */
export function chance(seed: number, subject: string): number {
  // The two rounds of mixing, which are MurmurHash3's, give similar subjects unrelated numbers.
  let hash = fnv1a(`${seed}:${subject}`);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (((hash ^ (hash >>> 16)) >>> 0) + 0.5) / 2 ** 32;
}

/** The items from the highest score to the lowest. Equal scores keep their order. */
export function bestFirst<T>(items: readonly T[], scoreOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, score: scoreOf(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

export function shuffled<T extends string>(
  items: readonly T[],
  seed: number,
  subject: string,
): T[] {
  return bestFirst(items, (item) => chance(seed, `${subject}:${item}`));
}
