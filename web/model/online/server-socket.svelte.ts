import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import {
  DENIALS,
  noticeSchema,
  PROTOCOL_VERSION,
  replySchema,
} from '../../../lib/online/protocol.ts';
import type { Denial, DenialCode, Notice, Request } from '../../../lib/online/protocol.ts';
import { profile } from './profile.ts';
import { loadSecret } from './secret.ts';

/** Whether a Wuzi server is behind this page, and not only a host of files. */
export async function findServer(): Promise<'found' | 'static' | 'unreachable'> {
  try {
    const response = await fetch('./health', { cache: 'no-store' });
    const health: unknown = await response.json().catch(() => undefined);
    if (v.is(v.object({ protocol: v.number() }), health)) return 'found';
    return response.status >= 500 ? 'unreachable' : 'static';
  } catch {
    return 'unreachable';
  }
}

/** The socket to the server. It connects again by itself, and repeats a request until it is answered. */
export class ServerSocket {
  isConnected: boolean = $state(false);
  /** When the connection was lost, until it is back. */
  lostAt: number | undefined;
  /** Why the server will not have this page. */
  rejection: DenialCode | undefined = $state();
  readonly #socket: Socket;
  readonly #onNotice: (notice: Notice) => void;

  constructor(onNotice: (notice: Notice) => void) {
    const secret = loadSecret();
    this.#onNotice = onNotice;
    this.#socket = io({
      path: new URL('socket.io/', location.href).pathname,
      transports: ['websocket'],
      autoConnect: false,
      auth: (send) => send({ version: PROTOCOL_VERSION, secret, name: profile.current.name }),
      // The player's clock runs while this waits.
      reconnectionDelay: 250,
      reconnectionDelayMax: 1000,
      retries: Infinity,
      ackTimeout: 5000,
    });
    this.#socket
      .on(
        'connect',
        () => ([this.isConnected, this.rejection, this.lostAt] = [true, undefined, undefined]),
      )
      .on('disconnect', (reason) => {
        [this.isConnected, this.lostAt] = [false, Date.now()];
        if (reason === 'io server disconnect') this.rejection = 'too-fast';
      })
      .on('connect_error', ({ message }) => {
        if (Object.hasOwn(DENIALS, message)) this.rejection = message as DenialCode;
      })
      .on('notice', (notice: unknown) => {
        const parsed = v.safeParse(noticeSchema, notice);
        if (parsed.success) onNotice(parsed.output);
      });
  }

  open(): void {
    if (!this.#socket.active) this.#socket.connect();
  }

  close(): void {
    this.#socket.disconnect();
  }

  /** Resolves, once the reply's notices have been passed on, with the refusal if there is one. */
  async send(request: Request): Promise<Denial | undefined> {
    const parsed = v.safeParse(replySchema, await this.#socket.emitWithAck('request', request));
    if (!parsed.success) return { code: 'outdated' };
    if (!parsed.output.ok) return parsed.output.denial;
    for (const notice of parsed.output.notices) this.#onNotice(notice);
    return undefined;
  }
}
