/**
 * A searching worker reads no messages, so it must poll something that its owner can change:
 * a flag in shared memory, or the URL of a blob that the owner revokes.
 */
export type StopToken = Int32Array | string;

export interface StopSwitch {
  readonly token: StopToken;
  /** Also frees what the switch holds, so it is called after every search. */
  stop(): void;
}

/** A worker gets this long to stop, because killing it loses its transposition table. */
export const KILL_AFTER_MS = 500;

export function createStopFlag(): StopSwitch {
  const flag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  return { token: flag, stop: () => void Atomics.store(flag, 0, 1) };
}

export function watchStopFlag(token: StopToken): () => boolean {
  return () => typeof token !== 'string' && Atomics.load(token, 0) === 1;
}
