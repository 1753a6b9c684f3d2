import { MEGABYTE } from '../../lib/engine/core.ts';
import { playingProofBytesFor } from '../../lib/engine/table-size.ts';
import { DEFAULT_HASH_MB } from '../../lib/engine/validate.ts';
import type { Resources } from './engine-slot.ts';

/**
 * How the process grows beside its tables, as measured under Linux: in a long match, in one with V8
 * squeezed, and in that if Yixin's searches and the opening rules are loaded too.
 */
const GROWTH_MB = { usual: 30, least: 6, tight: 9 };
const BOOK_MB = 16;
/** An engine without its table. The old one lives on while a new one starts. */
const ENGINE_MB = 30;
const THREAD_MB = 20;
/** Less than this is not worth starting a new engine for. */
const WORTH_RELEASING_MB = 8;

export interface MemoryPlan {
  /** Absent if the running engine must stay, because a second would not fit beside it. */
  readonly resources?: Resources;
  /** How much of its table the engine may touch. What it never touches takes no memory. */
  readonly tableMb: number;
  /** The process fits only if V8 is squeezed, and without the book. */
  readonly isTight: boolean;
  readonly warning?: string;
}

export const residentMb = (): number => process.memoryUsage.rss() / 2 ** 20;

/** Fits what the manager wants into its limit. `startMb` is what the process held at its start. */
export function planMemory(
  wanted: Resources,
  limitMb: number,
  startMb: number,
  nowMb: number,
): MemoryPlan {
  // The first long search takes this much for its proofs.
  const proofsMb = playingProofBytesFor(Math.max(1, limitMb - startMb)) / MEGABYTE;
  const freeMb = limitMb - startMb - proofsMb;
  const roomMb = freeMb - GROWTH_MB.usual - BOOK_MB - ENGINE_MB;
  if (roomMb >= DEFAULT_HASH_MB) {
    const threads = Math.min(wanted.threads, 1 + Math.floor(roomMb / 2 / THREAD_MB));
    const hashMb = Math.floor(Math.min(wanted.hashMb, roomMb - (threads - 1) * THREAD_MB));
    return { resources: { threads, hashMb }, tableMb: hashMb, isTight: false };
  }
  // The first megabyte of the table was in use at the start.
  const spareMb = freeMb - GROWTH_MB.tight + 1;
  const tableMb = Math.max(1, Math.floor(Math.min(wanted.hashMb, spareMb)));
  const mustRelease = nowMb > limitMb && nowMb - startMb > proofsMb + tableMb + WORTH_RELEASING_MB;
  const leastMb = Math.ceil(startMb + proofsMb + GROWTH_MB.least);
  return {
    tableMb,
    isTight: true,
    ...(mustRelease && { resources: { threads: 1, hashMb: tableMb } }),
    ...(freeMb < GROWTH_MB.least && {
      warning: `Wuzi needs ${leastMb} MB here, and max_memory allows ${Math.floor(limitMb)}. It plays on with as little as it can.`,
    }),
  };
}
