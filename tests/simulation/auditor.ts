import { deepStrictEqual, ok } from 'node:assert/strict';
import type { Reply, Request, RoomEvent } from '../../lib/online/protocol.ts';
import { afterEvent, seatIn, type Room } from '../../lib/online/room.ts';
import { playedGameId } from '../../web/model/games/played-game.ts';
import type { MemoryStore } from '../server/fakes/memory-store.ts';
import type { Tab } from '../web/model/online/device.ts';

/** Compares what the pages did and showed with what the store holds. A broken rule throws. */
export class Auditor {
  /** The room of each command, by its id. */
  readonly #made = new Map<string, string>();
  readonly #acknowledged = new Map<string, string>();
  readonly #refused = new Set<string>();
  /** Each different result that a page has shown, and how many events the store had by then. */
  readonly #shown = new Map<unknown, { id: string; room: Room; stored: number }>();

  constructor(readonly store: MemoryStore) {}

  noteReply(request: Request, reply: Reply, hasArrived: boolean) {
    if (request.type !== 'do') return;
    if (reply.ok) this.#acknowledged.set(request.id, request.room);
    else if (hasArrived && !['unavailable', 'too-fast'].includes(reply.denial.code))
      this.#refused.add(request.id);
  }

  /** Call it after anything that may change the screen. */
  noteScreen({ remote, session }: Tab) {
    if (!remote || !session) return;
    for (const { id, room, deed } of remote.outbox.unsent)
      if (deed.type !== 'rematch') this.#made.set(id, room);
    const { result } = session.game;
    if (!result || this.#shown.has(result)) return;
    const stored = this.#eventsOf(remote.id).length;
    this.#shown.set(result, {
      id: remote.id,
      room: { ...session.room, game: session.game },
      stored,
    });
  }

  /** Call it once the troubles are over and everything has settled. Returns every game. */
  check(tabs: readonly Tab[]) {
    const timesStored = (command: string, room: string) =>
      this.#eventsOf(room).filter((event) => 'id' in event && event.id === command).length;
    for (const [command, room] of this.#acknowledged)
      ok(timesStored(command, room) === 1, 'An acknowledged action is not stored exactly once.');
    for (const [command, room] of this.#made)
      ok(timesStored(command, room) === 1 || this.#refused.has(command), 'An action vanished.');

    const rooms = new Map([...this.store.eventsOf].map(([id, events]) => [id, fold(events)]));
    for (const { id, room, stored } of this.#shown.values()) {
      const events = this.#eventsOf(id);
      const { game } = stored === events.length ? rooms.get(id)! : fold(events.slice(0, stored));
      deepStrictEqual(room.game.result, game.result, 'A page showed a result of its own.');
    }
    checkOneGameEach(rooms, this.store);
    for (const tab of tabs) checkTab(tab, rooms);
    return [...rooms.values()];
  }

  #eventsOf(room: string) {
    return this.store.eventsOf.get(room) ?? [];
  }
}

function fold(events: readonly RoomEvent[]) {
  let room: Room | undefined;
  for (const event of events) {
    const next = afterEvent(room, event);
    ok(!('code' in next), 'The store holds an event that the rules refuse.');
    room = next;
  }
  return room!;
}

function checkOneGameEach(rooms: Map<string, Room>, store: MemoryStore) {
  const freeAt = new Map<string, number>();
  for (const [id, { players, startedAt, game }] of rooms) {
    const last = store.eventsOf
      .get(id)!
      .findLast((event) => 'deed' in event && event.deed.type === 'act');
    for (const player of players) {
      ok(startedAt >= (freeAt.get(player.id) ?? 0), 'A player had two games at once.');
      freeAt.set(player.id, game.result && last && 'at' in last ? last.at : Infinity);
    }
  }
}

const summaryOf = ({ game, turn, chat, undoAskedBy, rematchWantedBy }: Room) =>
  JSON.stringify([game.log, game.result, game.stopwatch, turn, chat, undoAskedBy, rematchWantedBy]);

function checkTab({ client, remote, session, device, liveGame }: Tab, rooms: Map<string, Room>) {
  ok(!client.socket.isSilent && !client.socket.rejection, 'A page did not connect again.');
  ok(!remote?.outbox.unsent.length, 'An action is still unsent.');
  const stored = remote && rooms.get(remote.id);
  if (stored) {
    ok(session, 'A page does not show a game that has started.');
    const visible = session.seat === undefined ? { ...stored, chat: [] } : stored;
    ok(summaryOf(session.room) === summaryOf(visible), 'A page disagrees with the server.');
  }
  const live = [...rooms].filter(
    ([, room]) => !room.game.result && seatIn(room, client.you) !== undefined,
  );
  ok(live.at(0)?.[0] === liveGame.id, 'A page is wrong about its live game.');
  const results = new Map(
    [...rooms].map(([id, room]) => [playedGameId(room.startedAt, id), room.game.result]),
  );
  for (const [id, { game }] of device.library)
    deepStrictEqual(game.result, results.get(id), 'The library disagrees with the server.');
}
