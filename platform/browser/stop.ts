import {
  createStopFlag,
  type StopSwitch,
  type StopToken,
  watchStopFlag,
} from '../../lib/engine/worker/stop.ts';

const SHORTEST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 100;
const PAUSE_PER_POLL_MS = 12;

/**
 * Each look at the URL is a round trip to the browser's process, which the search waits for. Where
 * that is slow it looks less often; the caller is still answered in time, from the last progress.
 */
function pauseAfter(pollMs: number): number {
  return Math.min(Math.max(pollMs * PAUSE_PER_POLL_MS, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS);
}

function createStopUrl(): StopSwitch & { token: string } {
  const url = URL.createObjectURL(new Blob());
  return { token: url, stop: () => URL.revokeObjectURL(url) };
}

/** Only a cross-origin-isolated page can share memory with its workers. */
export function createStopSwitch(): StopSwitch {
  return globalThis.crossOriginIsolated ? createStopFlag() : createStopUrl();
}

function canRead(url: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open('GET', url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** A content security policy can bar blob URLs, and then each would look revoked. */
function canReadBlobs(): boolean {
  const probe = createStopUrl();
  const readable = canRead(probe.token);
  probe.stop();
  return readable;
}

function watchStopUrl(url: string): () => boolean {
  let nextPoll = performance.now() + SHORTEST_PAUSE_MS;
  let stopped = false;
  return () => {
    const before = performance.now();
    if (stopped || before < nextPoll) return stopped;
    const readable = canRead(url);
    const after = performance.now();
    stopped = !readable && canReadBlobs();
    nextPoll = readable ? after + pauseAfter(after - before) : Infinity;
    return stopped;
  };
}

export function watchStop(token: StopToken): () => boolean {
  return typeof token === 'string' ? watchStopUrl(token) : watchStopFlag(token);
}
