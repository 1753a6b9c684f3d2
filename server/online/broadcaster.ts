import type { Notice } from '../../lib/online/protocol.ts';

/** The lobby's watchers are split among these, so that moves can get through between them. */
export const LOBBY_GROUPS: readonly string[] = Array.from(
  { length: 10 },
  (_, index) => `lobby ${index}`,
);
export const watchersOf = (room: string): string => `room ${room}`;
export const pagesOf = (player: string): string => `player ${player}`;

/** The way to this server's pages. Each connection has an id. */
export interface Transport {
  send(connections: string[], notice: Notice): void;
  close(connection: string): void;
}

/** The way to the other servers. A message may be lost. */
export interface Relay {
  publish(groups: string[], notice: Notice): void;
  subscribe(listener: Relay['publish']): void;
}

/** Sends notices to the connections that have joined any of some groups. */
export class Broadcaster {
  readonly #groups = new Map<string, Set<string>>();
  readonly #transport: Transport;
  readonly #relay: Relay | undefined;

  constructor(transport: Transport, relay: Relay | undefined) {
    [this.#transport, this.#relay] = [transport, relay];
    relay?.subscribe((groups, notice) => this.toOwn(groups, notice));
  }

  join(group: string, connection: string): void {
    this.#groups.set(group, (this.#groups.get(group) ?? new Set<string>()).add(connection));
  }

  leave(group: string, connection: string): void {
    const members = this.#groups.get(group);
    if (members?.delete(connection) && members.size === 0) this.#groups.delete(group);
  }

  /** Through every server. */
  toAll(groups: string[], notice: Notice): void {
    this.toOwn(groups, notice);
    this.#relay?.publish(groups, notice);
  }

  /** For what each server works out for itself. */
  toOwn(groups: string[], notice: Notice): void {
    const members = new Set(groups.flatMap((group) => [...(this.#groups.get(group) ?? [])]));
    if (members.size > 0) this.#transport.send([...members], notice);
  }
}
