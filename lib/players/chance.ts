import { bestFirst } from '../base/best-first.ts';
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

export function shuffled<T extends string>(
  items: readonly T[],
  seed: number,
  subject: string,
): T[] {
  return bestFirst(items, (item) => chance(seed, `${subject}:${item}`));
}
