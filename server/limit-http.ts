import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Limits } from '../lib/online/limits.ts';
import { isLoopback } from './listen.ts';

/** Besides its WebSocket, a page opens a few connections to load the app. */
const FILE_CONNECTIONS = { inAll: 1000, perAddress: 200 };
const IDLE_MS = 30_000;
/** Browsers wait for each response. Any that are asked for ahead are held in memory. */
const MOST_UNANSWERED = 16;

/** Bounds the descriptors and the memory that clients can take with plain HTTP. */
export function limitHttp(server: Server, limits: Limits): void {
  server.maxConnections = limits.connections + FILE_CONNECTIONS.inAll;
  server.timeout = IDLE_MS;

  const fromAddress = new Map<string, number>();
  server.on('connection', (socket) => {
    const address = socket.remoteAddress;
    if (address === undefined || isLoopback(address)) return;
    const count = fromAddress.get(address) ?? 0;
    if (count >= limits.connectionsPerAddress + FILE_CONNECTIONS.perAddress)
      return void socket.destroy();
    fromAddress.set(address, count + 1);
    socket.once('close', () => {
      const left = (fromAddress.get(address) ?? 0) - 1;
      if (left > 0) fromAddress.set(address, left);
      else fromAddress.delete(address);
    });
  });

  const unanswered = new WeakMap<Socket, number>();
  server.on('request', ({ socket }, response) => {
    const count = unanswered.get(socket) ?? 0;
    if (count >= MOST_UNANSWERED) return void socket.destroy();
    unanswered.set(socket, count + 1);
    response.once('finish', () => unanswered.set(socket, (unanswered.get(socket) ?? 0) - 1));
  });
}
