import type { Logger } from 'pino';
import type { Timers } from '../../lib/clock/timers.ts';
import type { Limits } from '../../lib/online/limits.ts';
import type { Channel, Store } from '../store/store.ts';
import type { Transport } from './broadcaster.ts';

/** The service reaches the world only through these, so a test can hand it fakes. */
export interface Dependencies {
  readonly store: Store;
  readonly transport: Transport;
  /** Only where several servers may share the store. Without it, no other server writes there. */
  readonly channel?: Channel;
  readonly timers: Timers;
  /** Twice as many hexadecimal digits as bytes, which nobody can guess. */
  readonly randomHex: (bytes: number) => string;
  readonly limits: Limits;
  readonly log: Pick<Logger, 'info' | 'error'>;
}
