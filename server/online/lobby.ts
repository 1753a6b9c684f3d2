import { sleep } from '../../lib/clock/timers.ts';
import type { Challenge, NoticeOf } from '../../lib/online/protocol.ts';
import { guestOf, type Challenges } from './challenges.ts';
import type { Context } from './context.ts';
import { LOBBY_GROUPS, pagesOf } from './broadcaster.ts';

/** The lobby is sent whole at each change, so its lists are cut to these lengths. */
const LISTED = { players: 100, games: 20, challenges: 40 };
const GROUP_PAUSE_MS = 10;

/** Works out what the lobby and each player should see, and tells them when that changes. */
export class Lobby {
  readonly #context: Context;
  readonly #challenges: Challenges;
  #sentLobby = '';
  #sentToPlayers = new Map<string, string>();

  constructor(context: Context, challenges: Challenges) {
    this.#context = context;
    this.#challenges = challenges;
  }

  view(): NoticeOf<'lobby'> {
    const { rooms, roster } = this.#context;
    const { live } = rooms;
    const games = this.#gameOfEachPlayer();
    const players = roster.everyone.map((person) => ({
      ...person,
      game: games.get(person.id) ?? null,
    }));
    const isListed = ({ audience, host }: Challenge): boolean =>
      audience === 'open' && roster.nameOf(host.id) !== undefined;
    return {
      type: 'lobby',
      online: players.length,
      playing: live.length,
      players: players.sort((a, b) => Number(!!a.game) - Number(!!b.game)).slice(0, LISTED.players),
      games: live
        .slice(-LISTED.games)
        .map(({ id, room }) => ({ id, players: [...room.players], settings: room.game.settings })),
      challenges: this.#challenges.known
        .filter(isListed)
        .slice(0, LISTED.challenges)
        .map((each) => ({
          ...each,
          host: { ...each.host, name: roster.nameOf(each.host.id) ?? each.host.name },
        })),
    };
  }

  viewFor(player: string): NoticeOf<'yours'> {
    const theirs = this.#challenges.known.filter(
      (each) => each.host.id === player || guestOf(each)?.id === player,
    );
    const live = this.#context.rooms.live.find(({ room }) =>
      room.players.some(({ id }) => id === player),
    );
    const view = { type: 'yours' as const, game: live?.id ?? null, challenges: theirs };
    // The player's other pages may have an older view, so the next round tells them all.
    this.#sentToPlayers.delete(player);
    return view;
  }

  async publish(): Promise<void> {
    this.#tellPlayers();
    const view = this.view();
    const text = JSON.stringify(view);
    if (text === this.#sentLobby) return;
    this.#sentLobby = text;
    for (const group of LOBBY_GROUPS) {
      await sleep(this.#context.timers, GROUP_PAUSE_MS);
      this.#context.broadcaster.toOwn([group], view);
    }
  }

  #tellPlayers(): void {
    const { broadcaster, roster } = this.#context;
    const games = this.#gameOfEachPlayer();
    const challenges = this.#challengesOfEachPlayer();
    const sent = new Map<string, string>();
    for (const { id } of roster.here) {
      const [game, theirs] = [games.get(id) ?? null, challenges.get(id) ?? []];
      sent.set(id, [game, ...theirs.map((challenge) => challenge.id)].join());
      if (sent.get(id) !== this.#sentToPlayers.get(id))
        broadcaster.toOwn([pagesOf(id)], { type: 'yours', game, challenges: theirs });
    }
    this.#sentToPlayers = sent;
  }

  #gameOfEachPlayer(): Map<string, string> {
    return new Map(
      this.#context.rooms.live.flatMap(({ id, room }) =>
        room.players.map((player) => [player.id, id]),
      ),
    );
  }

  #challengesOfEachPlayer(): Map<string, Challenge[]> {
    const byPlayer = new Map<string, Challenge[]>();
    for (const challenge of this.#challenges.known) {
      for (const person of [challenge.host, guestOf(challenge)]) {
        if (person) byPlayer.set(person.id, [...(byPlayer.get(person.id) ?? []), challenge]);
      }
    }
    return byPlayer;
  }
}
