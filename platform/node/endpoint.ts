import { createRequire } from 'node:module';
import { type MessagePort, parentPort, type Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';

/** Comlink's adapter, in its CommonJS form because the ES module comes without types. */
export const endpointOf: (port: Worker | MessagePort) => Endpoint = createRequire(import.meta.url)(
  'comlink/dist/umd/node-adapter.js',
);

/** The way from a worker to the thread that started it. */
export function parentEndpoint(): Endpoint {
  if (!parentPort) throw new Error('This module runs only in a worker.');
  return endpointOf(parentPort);
}
