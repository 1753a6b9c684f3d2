import type { Socket } from 'socket.io-client';
import * as v from 'valibot';
import type { Cancel, Timers } from '../../../lib/clock/timers.ts';
import { LIMITS } from '../../../lib/online/limits.ts';
import { DENIALS, noticeSchema, replySchema } from '../../../lib/online/protocol.ts';
import type { Denial, DenialCode, Notice, Request } from '../../../lib/online/protocol.ts';

/** What is used of a socket.io socket. Once it is active, it reconnects by itself. */
export type Transport = Pick<Socket, 'active' | 'connect' | 'disconnect' | 'on' | 'emit'>;

/** The server's refusal, or its silence. A request that got no answer may still have been done. */
export type Failure = Denial | { readonly code: 'no-answer' };

const NO_ANSWER: Failure = { code: 'no-answer' };
/** The person is told when an answer takes this long. */
export const LATE_MS = 1500;
/** A stalled connection looks open, so it is replaced when an answer takes this long. */
const PATIENCE_MS = { least: 5000, most: 40_000 };

/** The connection to the server. It checks everything that arrives, and keeps the server's time. */
export class ServerSocket {
  /** From the server's welcome until the connection is lost. */
  isConnected: boolean = $state(false);
  /** Why the server refuses this page. */
  rejection: DenialCode | undefined = $state();
  /** By the server's clock, when it last said anything. */
  heardAt: number = $state(0);
  /** How long the server lets a player stay away. */
  graceMs: number = LIMITS.graceMs;
  #lateRequests = $state(0);
  #clockOffset = 0;
  #patienceMs = PATIENCE_MS.least;
  #stopAwaitingWelcome: Cancel | undefined;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- No screen shows these.
  readonly #unanswered = new Set<(failure: Failure) => void>();
  readonly #transport: Transport;
  readonly #timers: Timers;
  readonly #onNotice: (notice: Notice) => void;

  constructor(transport: Transport, timers: Timers, onNotice: (notice: Notice) => void) {
    [this.#transport, this.#timers, this.#onNotice] = [transport, timers, onNotice];
    transport
      .on('connect', () => (this.#stopAwaitingWelcome = this.#replaceIfSilent()))
      .on('disconnect', (reason) => {
        this.isConnected = false;
        if (reason === 'io server disconnect') this.rejection = 'too-fast';
        this.#stopAwaitingWelcome?.();
        for (const settle of this.#unanswered) settle(NO_ANSWER);
      })
      .on('connect_error', ({ message }) => {
        if (Object.hasOwn(DENIALS, message)) this.rejection = message as DenialCode;
      })
      .on('notice', (notice: unknown) => {
        const parsed = v.safeParse(noticeSchema, notice);
        if (parsed.success) this.#hear([parsed.output], -Infinity);
      });
  }

  /** Whether the server is out of reach, or slow to answer. */
  get isSilent(): boolean {
    return !this.isConnected || this.#lateRequests > 0;
  }

  /** Whether a request is waiting for its answer. */
  get isAsking(): boolean {
    return this.#unanswered.size > 0;
  }

  serverTime(): number {
    return this.#timers.now() + this.#clockOffset;
  }

  open(): void {
    if (!this.#transport.active) this.#transport.connect();
  }

  close(): void {
    this.#transport.disconnect();
  }

  /** Tries once. It resolves after the reply's notices have been passed on. */
  send(request: Request): Promise<Failure | undefined> {
    if (!this.isConnected) return Promise.resolve(NO_ANSWER);
    const sentAt = this.#timers.now();
    return new Promise((resolve) => {
      let isLate = false;
      let stopWaiting = this.#timers.after(LATE_MS, () => {
        isLate = true;
        this.#lateRequests++;
        stopWaiting = this.#replaceIfSilent(LATE_MS);
      });
      const settle = (failure: Failure | undefined): void => {
        this.#unanswered.delete(settle);
        stopWaiting();
        if (isLate) this.#lateRequests--;
        resolve(failure);
      };
      this.#unanswered.add(settle);
      this.#transport.emit('request', request, (reply: unknown) => {
        if (!this.#unanswered.has(settle)) return;
        this.#patienceMs = PATIENCE_MS.least;
        const parsed = v.safeParse(replySchema, reply);
        if (!parsed.success) return settle({ code: (this.rejection = 'outdated') });
        settle(parsed.output.ok ? undefined : parsed.output.denial);
        this.#hear(parsed.output.ok ? parsed.output.notices : [], sentAt);
      });
    });
  }

  #replaceIfSilent(waitedMs: number = 0): Cancel {
    return this.#timers.after(this.#patienceMs - waitedMs, () => {
      // The link may be only slow, and a long answer must get through in the end.
      this.#patienceMs = Math.min(2 * this.#patienceMs, PATIENCE_MS.most);
      this.close();
      this.open();
    });
  }

  #hear(notices: readonly Notice[], askedAt: number): void {
    for (const notice of notices) {
      if ('now' in notice) this.#setClock(notice.now, askedAt);
      if (notice.type === 'welcome') {
        this.#stopAwaitingWelcome?.();
        [this.isConnected, this.rejection, this.graceMs] = [true, undefined, notice.graceMs];
      }
      this.#onNotice(notice);
    }
    this.heardAt = this.serverTime();
  }

  /**
   * The server read its clock after the request left and before the notice came. The offset moves
   * only if it contradicts that, so a notice that was held up cannot put the game's clocks back.
   */
  #setClock(serverNow: number, askedAt: number): void {
    const [least, most] = [serverNow - this.#timers.now(), serverNow - askedAt];
    const isFirst = this.heardAt === 0;
    this.#clockOffset = isFirst ? least : Math.max(least, Math.min(this.#clockOffset, most));
  }
}
