import type { EventStore } from './event-store.ts';
import type { LobbyStore } from './lobby-store.ts';

/** The methods without the private fields, so that a test can supply its own. */
type Methods<Class> = Pick<Class, keyof Class>;

/** All that outlasts a server. Any call may reject, and a write that rejects may still have been made. */
export interface Store {
  readonly events: Methods<EventStore>;
  readonly lobby: Methods<LobbyStore>;
}

/** Carries short texts to every server that shares the store, the sender too. A text may be lost. */
export interface Channel {
  publish(text: string): void;
  subscribe(listener: (text: string) => void): void;
  close(): Promise<void>;
}
