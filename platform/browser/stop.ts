import {
  createStopFlag,
  type StopSwitch,
  type StopToken,
  watchStopFlag,
} from '../../lib/engine/worker/stop.ts';

/**
 * Each look at the URL is a round trip to the browser's process, which the search waits for. This
 * pause leaves half of the 50 ms that a stop may take for two such trips and the answer.
 */
const PAUSE_MS = 25;

let blobsAreReadable = false;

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
  // Asked before the search, so that a stop does not wait for it.
  blobsAreReadable ||= canReadBlobs();
  if (!blobsAreReadable) return () => false;
  let nextPoll = performance.now() + PAUSE_MS;
  let stopped = false;
  return () => {
    if (stopped || performance.now() < nextPoll) return stopped;
    stopped = !canRead(url);
    nextPoll = performance.now() + PAUSE_MS;
    return stopped;
  };
}

export function watchStop(token: StopToken): () => boolean {
  return typeof token === 'string' ? watchStopUrl(token) : watchStopFlag(token);
}
