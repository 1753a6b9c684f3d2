import * as v from 'valibot';
import { noticeSchema, type Notice } from '../../lib/online/protocol.ts';
import { parseRow } from '../store/parse-row.ts';
import type { Channel } from '../store/store.ts';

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

/** What one server tells the others: a notice to pass on, or that a room has new events. */
const newsSchema = v.union([
  v.object({ from: v.string(), groups: v.array(v.string()), notice: noticeSchema }),
  v.object({ from: v.string(), changed: v.string() }),
]);

const NOBODY: ReadonlyMap<string, string> = new Map();

/** Sends notices to the connections that have joined any of some groups. */
export class Broadcaster {
  /** Called when another server has added to a room. */
  onRoomChanged: (room: string) => void = () => undefined;
  readonly #groups = new Map<string, Map<string, string>>();
  readonly #transport: Transport;
  readonly #channel: Channel | undefined;
  readonly #server: string;

  constructor(transport: Transport, channel: Channel | undefined, server: string) {
    [this.#transport, this.#channel, this.#server] = [transport, channel, server];
    channel?.subscribe((text) => this.#hear(text));
  }

  /** The connections to this server in a group, each with its player. */
  membersOf(group: string): ReadonlyMap<string, string> {
    return this.#groups.get(group) ?? NOBODY;
  }

  /** Each room that is watched here, and the player of each page that watches it. */
  watchers(): [string, string[]][] {
    const prefix = watchersOf('');
    return [...this.#groups]
      .filter(([group]) => group.startsWith(prefix))
      .map(([group, members]) => [group.slice(prefix.length), [...members.values()]]);
  }

  join(group: string, connection: string, player: string): void {
    this.#groups.set(group, (this.#groups.get(group) ?? new Map()).set(connection, player));
  }

  leave(group: string, connection: string): void {
    const members = this.#groups.get(group);
    if (members?.delete(connection) && members.size === 0) this.#groups.delete(group);
  }

  /** Through every server. */
  toAll(groups: string[], notice: Notice): void {
    this.toOwn(groups, notice);
    this.#channel?.publish(JSON.stringify({ from: this.#server, groups, notice }));
  }

  /** For what each server works out for itself. It may be meant for only some of the players. */
  toOwn(groups: string[], notice: Notice, isFor: (player: string) => boolean = () => true): void {
    const connections = new Set<string>();
    for (const group of groups) {
      for (const [connection, player] of this.membersOf(group))
        if (isFor(player)) connections.add(connection);
    }
    if (connections.size > 0) this.#transport.send([...connections], notice);
  }

  /** The other servers read the events from the store, and decide who may see each. */
  noteRoomChanged(room: string): void {
    this.#channel?.publish(JSON.stringify({ from: this.#server, changed: room }));
  }

  #hear(text: string): void {
    const news = parseRow(newsSchema, text);
    if (!news || news.from === this.#server) return;
    if ('changed' in news) this.onRoomChanged(news.changed);
    else this.toOwn(news.groups, news.notice);
  }
}
