import type { Socket } from 'socket.io-client';
import * as v from 'valibot';
import type { Timers } from '../../../lib/clock/timers.ts';
import { DENIALS, noticeSchema, replySchema } from '../../../lib/online/protocol.ts';
import type { Denial, DenialCode, Notice, Request } from '../../../lib/online/protocol.ts';

/** What is used of a socket.io socket. It reconnects, and repeats a request until it is answered. */
export type Transport = Pick<Socket, 'active' | 'connect' | 'disconnect' | 'on' | 'emitWithAck'>;

/** The connection to the server. It checks everything that arrives. */
export class ServerSocket {
  isConnected: boolean = $state(false);
  /** When the connection was lost, until it is back. */
  lostAt: number | undefined;
  /** Why the server refuses this page. */
  rejection: DenialCode | undefined = $state();
  readonly #transport: Transport;
  readonly #onNotice: (notice: Notice) => void;

  constructor(transport: Transport, timers: Timers, onNotice: (notice: Notice) => void) {
    this.#onNotice = onNotice;
    this.#transport = transport;
    transport
      .on(
        'connect',
        () => ([this.isConnected, this.rejection, this.lostAt] = [true, undefined, undefined]),
      )
      .on('disconnect', (reason) => {
        [this.isConnected, this.lostAt] = [false, timers.now()];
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
    if (!this.#transport.active) this.#transport.connect();
  }

  close(): void {
    this.#transport.disconnect();
  }

  /** Resolves, once the reply's notices have been passed on, with the refusal if there is one. */
  async send(request: Request): Promise<Denial | undefined> {
    const parsed = v.safeParse(replySchema, await this.#transport.emitWithAck('request', request));
    if (!parsed.success) return { code: 'outdated' };
    if (!parsed.output.ok) return parsed.output.denial;
    for (const notice of parsed.output.notices) this.#onNotice(notice);
    return undefined;
  }
}
