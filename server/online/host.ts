import type { Server as HttpServer } from 'node:http';
import type { Logger } from 'pino';
import { Server } from 'socket.io';
import { LIMITS, type Limits } from '../../lib/online/limits.ts';
import { openDatabase, type StoreOptions } from '../store/open.ts';
import { Admissions } from './admissions.ts';
import { Connection } from './connection.ts';
import { identify, isAllowedOrigin } from './guards.ts';
import { Hall } from './hall.ts';
import { postThrough } from './post.ts';

export interface OnlineOptions extends StoreOptions {
  /** Pages that may connect besides the server's own, such as `https://wuzi.example`. */
  readonly origins?: readonly string[];
  /** Changes to the usual limits. */
  readonly limits?: Partial<Limits>;
}

interface OnlineHost {
  readonly isHealthy: boolean;
  /** The address is where other devices reach the server, which is known once it listens. */
  attach(server: HttpServer, address: () => string | null): void;
  close(): Promise<void>;
}

const CLOSING_SIZE_FACTOR = 16;
/** Sockets beyond the limit are let in only to be told so. Beyond this many more they are not. */
const REFUSAL_ROOM = 200;

function createSockets(limits: Limits, origins: readonly string[]): Server {
  const io: Server = new Server({
    serveClient: false,
    // Long polling would need every request of a page to reach the same server.
    transports: ['websocket'],
    maxHttpBufferSize: CLOSING_SIZE_FACTOR * limits.messageBytes,
    connectTimeout: 5000,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    allowRequest(request, answer) {
      if (!isAllowedOrigin(request, origins))
        return answer('Pages from other sites may not connect.', false);
      const isFull = io.engine.clientsCount >= limits.connections + REFUSAL_ROOM;
      answer(isFull ? 'The server has too many connections.' : null, !isFull);
    },
  });
  return io;
}

function admit(io: Server, hall: Hall, address: () => string | null): void {
  const admissions = new Admissions(hall.limits);
  io.use((socket, next) => {
    try {
      socket.data = identify(socket.handshake.auth);
      const leave = admissions.admit(socket.handshake.address, socket.data.id);
      // The count is of transports: one that is left open after its socket still holds resources.
      socket.conn.once('close', leave);
      next();
    } catch (error) {
      next(error as Error);
    }
  });
  io.on('connection', (socket) => new Connection(socket, socket.data, hall).open(address()));
}

/** Opens the store, and takes up the games in it. Rejects with one sentence that names the cause. */
export async function hostOnline(options: OnlineOptions, log: Logger): Promise<OnlineHost> {
  const limits = { ...LIMITS, ...options.limits };
  const { database, pool } = await openDatabase(options, log);
  const io = createSockets(limits, options.origins ?? []);
  if (pool) {
    const { createAdapter } = await import('@socket.io/postgres-adapter');
    io.adapter(
      createAdapter(pool, { errorHandler: (err) => log.error({ err }, 'the adapter failed') }),
    );
  }
  const hall = new Hall(database, postThrough(io), limits, log);
  await hall.open();
  return {
    get isHealthy(): boolean {
      return hall.isHealthy;
    },
    attach(server, address): void {
      admit(io, hall, address);
      io.attach(server);
    },
    async close(): Promise<void> {
      await hall.close();
      // Closing the transport, and not the socket, tells each page to connect again.
      io.engine?.close();
      await io.sockets.adapter.close();
      await database.destroy();
    },
  };
}
