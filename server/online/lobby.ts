import { sleep } from '../../lib/clock/timers.ts';
import { withDistinctNames } from '../../lib/online/names.ts';
import type { Challenge, NoticeOf, Person } from '../../lib/online/protocol.ts';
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
  /** What every watcher has, if they all have the same. */
  #sent: NoticeOf<'lobby'> | undefined;
  readonly #sentToPlayers = new Map<string, string | null>();

  constructor(context: Context, challenges: Challenges) {
    this.#context = context;
    this.#challenges = challenges;
  }

  /** For a page that has just come. A crowd's view is costly, so it gets the last one that was sent. */
  view(): NoticeOf<'lobby'> {
    if (this.#sent && this.#sent.online > LISTED.players) return this.#sent;
    this.#sent = undefined;
    return this.#workOutView();
  }

  #workOutView(): NoticeOf<'lobby'> {
    const { rooms, roster } = this.#context;
    const { everyone } = roster;
    const free = everyone.filter(({ id }) => !rooms.gameOf(id)).slice(0, LISTED.players);
    const playing = everyone
      .filter(({ id }) => rooms.gameOf(id))
      .slice(0, LISTED.players - free.length);
    const challenges = this.#challenges.known
      .filter(({ audience, host }) => audience === 'open' && roster.nameOf(host.id) !== undefined)
      .slice(0, LISTED.challenges);
    const shown = new Set(
      [...free, ...playing, ...challenges.map(({ host }) => host)].map(({ id }) => id),
    );
    // In the order of their coming, so that the first to take a name keeps it.
    const people = withDistinctNames(everyone.filter(({ id }) => shown.has(id)));
    const named = (person: Person): Person => people.find(({ id }) => id === person.id) ?? person;
    return {
      type: 'lobby',
      online: everyone.length,
      playing: rooms.live.size,
      players: [...free, ...playing].map((person) => {
        const game = rooms.gameOf(person.id);
        // Whoever has a game's id can watch it.
        return { ...named(person), isPlaying: !!game, game: game?.room.isListed ? game.id : null };
      }),
      games: [...rooms.live]
        .filter(({ room }) => room.isListed)
        .slice(-LISTED.games)
        .map(({ id, room }) => ({ id, players: [...room.players], settings: room.game.settings })),
      challenges: challenges.map((each) => ({ ...each, host: named(each.host) })),
    };
  }

  viewFor(player: string): NoticeOf<'yours'> {
    const challenges = this.#challenges.known.filter(
      (each) => each.host.id === player || guestOf(each)?.id === player,
    );
    // The player's other pages may have an older view, so the next round tells them all.
    this.#sentToPlayers.delete(player);
    return { type: 'yours', game: this.#context.rooms.gameOf(player)?.id ?? null, challenges };
  }

  async publish(): Promise<void> {
    this.#tellPlayers();
    const view = this.#workOutView();
    if (JSON.stringify(view) === JSON.stringify(this.#sent)) return;
    this.#sent = view;
    const { broadcaster, timers } = this.#context;
    for (const group of LOBBY_GROUPS) {
      if (broadcaster.membersOf(group).size === 0) continue;
      await sleep(timers, GROUP_PAUSE_MS);
      broadcaster.toOwn([group], view);
    }
  }

  #tellPlayers(): void {
    const { broadcaster, roster, rooms } = this.#context;
    const challenges = this.#challengesOfEachPlayer();
    for (const id of roster.here.keys()) {
      const [game, theirs] = [rooms.gameOf(id)?.id ?? null, challenges.get(id)];
      const summary = theirs ? JSON.stringify([game, theirs]) : game;
      if (summary === this.#sentToPlayers.get(id)) continue;
      this.#sentToPlayers.set(id, summary);
      broadcaster.toOwn([pagesOf(id)], { type: 'yours', game, challenges: theirs ?? [] });
    }
    for (const id of this.#sentToPlayers.keys())
      if (!roster.here.has(id)) this.#sentToPlayers.delete(id);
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
