import { clamp } from '../base/clamp.ts';
import type { SearchLimits, SolveRequest } from './api.ts';
import { MEGABYTE, PLAYING_PROOFS_BYTES } from './core.ts';
import { planTime } from './time-plan.ts';

export const MIN_TABLE_BYTES = MEGABYTE;

/** The largest table that fits, since its size must be a power of two. */
export function tableBytesWithin(megabytes: number): number {
  return 2 ** Math.floor(Math.log2(megabytes)) * MEGABYTE;
}

/** Generous guesses. Only about half of all nodes get an entry, which takes 16 bytes. */
const NODES_PER_MS = 1000;
const BYTES_PER_NODE = 20;

/**
 * How much of the table a search should use, as a power of two. A short search is faster in a
 * small one, which stays in the processor's cache.
 */
export function tableBytesFor(limits: SearchLimits, threads: number): number {
  const nodes = limits.nodes ?? planTime(limits).hardMs * NODES_PER_MS * threads;
  return 2 ** Math.ceil(Math.log2(Math.max(MIN_TABLE_BYTES, nodes * BYTES_PER_NODE)));
}

/** Emptying the table is part of each call, and most wins by fours take less time than that. */
export function proofTableBytesFor({ mode, limits = {} }: SolveRequest): number {
  return mode === 'vcf' ? MIN_TABLE_BYTES : tableBytesFor(limits, 1);
}

/** A search that must spare its table spares its proofs too, since untouched memory costs nothing. */
export function playingProofBytesFor(tableMb: number): number {
  return clamp(tableBytesWithin(tableMb) / 8, MIN_TABLE_BYTES / 2, PLAYING_PROOFS_BYTES);
}
