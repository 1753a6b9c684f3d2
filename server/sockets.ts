import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server, type Socket } from 'socket.io';
import type { Limits } from '../lib/online/limits.ts';
import type { Notice, Reply } from '../lib/online/protocol.ts';
import { limitUnsent } from './limit-unsent.ts';
import { isLoopback } from './listen.ts';
import type { Transport } from './online/broadcaster.ts';
import type { Connection } from './online/connection.ts';
import { deny } from './online/denied.ts';
import type { OnlineService } from './online/service.ts';

const CLOSING_SIZE_FACTOR = 16;
/** This many sockets beyond the limit are let in, only to be told why they are refused. */
const REFUSAL_ROOM = 200;

/**
 * A browser names the origin of the page that opens a socket, so other sites' pages can be refused.
 * A program sends no origin, and could send any, so it is let in.
 */
function isAllowedOrigin({ headers }: IncomingMessage, others: readonly string[]): boolean {
  const { origin, host } = headers;
  return origin === undefined || [...others, `http://${host}`, `https://${host}`].includes(origin);
}

function passRequests(socket: Socket, connection: Connection): void {
  // Anyone can send an event of this name, and it would throw if nothing listened for it.
  socket.on('error', () => undefined);
  // A transport that stayed open without its socket would hold resources and count for nothing.
  socket.on('disconnect', () => {
    connection.close();
    socket.conn.close();
  });
  socket.onAny((name: unknown, ...rest: unknown[]) => {
    const callback = rest.at(-1);
    const reply = (answer: Reply): void =>
      void (typeof callback === 'function' && callback(answer));
    connection.receive(name === 'request' ? rest[0] : undefined, reply);
  });
}

/** Carries the service's messages over Socket.IO. */
export class Sockets implements Transport {
  readonly #io: Server;
  readonly #limits: Limits;

  constructor(limits: Limits, origins: readonly string[]) {
    this.#limits = limits;
    this.#io = new Server({
      serveClient: false,
      // Long polling would need every request of a page to reach the same server.
      transports: ['websocket'],
      maxHttpBufferSize: CLOSING_SIZE_FACTOR * limits.messageBytes,
      connectTimeout: 5000,
      pingInterval: 10_000,
      pingTimeout: 10_000,
      allowRequest: (request, answer) => {
        if (!isAllowedOrigin(request, origins))
          return answer('Pages from other sites may not connect.', false);
        const isFull = this.#io.engine.clientsCount >= limits.connections + REFUSAL_ROOM;
        answer(isFull ? 'The server has too many connections.' : null, !isFull);
      },
    });
  }

  /** The shared URL is where other devices reach the server, which is known once it listens. */
  attach(server: HttpServer, service: OnlineService, sharedUrl: () => string | null): void {
    const used = new WeakSet<Socket['conn']>();
    this.#io.use((socket, next) => {
      const { auth, address } = socket.handshake;
      try {
        // Otherwise one transport could take every place on the server.
        if (used.has(socket.conn)) deny('too-many-connections');
        used.add(socket.conn);
        socket.data = service.connect(socket.id, auth, isLoopback(address) ? undefined : address);
        socket.conn.once('close', () => socket.data.close());
        next();
      } catch (error) {
        next(error as Error);
      }
    });
    this.#io.on('connection', (socket) => {
      passRequests(socket, socket.data);
      socket.data.open(sharedUrl());
    });
    this.#io.attach(server);
    const guard = limitUnsent(this.#limits);
    this.#io.engine.on('connection', (transport: Socket['conn']) => {
      guard(transport);
      // Nothing needs the HTTP request after this, and it would stay in memory as long as the socket.
      Object.assign(transport, { request: null });
    });
  }

  send(connections: string[], notice: Notice): void {
    this.#io.to(connections).emit('notice', notice);
  }

  close(connection: string): void {
    this.#io.sockets.sockets.get(connection)?.disconnect(true);
  }

  /** Closing the transports, and not the sockets, tells each page to connect again. */
  closeAll(): void {
    this.#io.engine?.close();
  }
}
