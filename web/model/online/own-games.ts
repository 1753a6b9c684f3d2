import { otherSeat, type Seat } from '../../../lib/game/seat.ts';
import { seatIn, type Room } from '../../../lib/online/room.ts';
import type { Router } from '../../base/routes/router.svelte.ts';
import { addressOf } from '../../base/routes/routes.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import { PLAYED_GAMES } from '../games/game-store.ts';
import type { Ending, LiveGame } from './live-game.svelte.ts';
import { playedGameOf } from './played-game.ts';
import { PROFILE } from './profile.ts';
import type { RemoteRoom } from './remote-room.svelte.ts';

export interface Surroundings {
  readonly store: Pick<Store, 'value' | 'put'>;
  readonly liveGame: LiveGame;
  readonly router: Pick<Router, 'go' | 'route'>;
}

export interface Followed {
  readonly room: RemoteRoom;
  release(): void;
}

function endingFor(seat: Seat, { game, forfeit }: Room): Ending {
  if (game.result?.winner === undefined) return 'drawn';
  if (game.result.winner === seat) return 'won';
  return forfeit ?? 'lost';
}

/** Follows the person's own games from any screen, from their start until they are in the library. */
export class OwnGames {
  readonly #unfiled = new Map<string, Followed & { wasLive?: true }>();
  readonly #filed = new Set<string>();
  readonly #uses: Surroundings;
  readonly #profile: (typeof PROFILE)['initial'];
  readonly #follow: (id: string) => Followed;

  constructor(uses: Surroundings, follow: (id: string) => Followed) {
    [this.#uses, this.#follow] = [uses, follow];
    this.#profile = uses.store.value(PROFILE).fields;
  }

  get isEmpty(): boolean {
    return this.#unfiled.size === 0;
  }

  adopt(id: string): void {
    if (this.#unfiled.has(id) || this.#filed.has(id)) return;
    this.#unfiled.set(id, this.#follow(id));
    if (this.#profile.unfiled !== id) this.#profile.unfiled = id;
  }

  /** Acts on how the games stand. One that has started since `connectedAt` is opened. */
  update(you: string | undefined, connectedAt: number): void {
    const { liveGame, router } = this.#uses;
    for (const [id, own] of this.#unfiled) {
      const { confirmed, isMissing } = own.room;
      if (!confirmed && !isMissing) continue;
      const seat = confirmed && seatIn(confirmed, you);
      if (!confirmed || seat === undefined || confirmed.game.result || isMissing) {
        void this.#file(own, seat);
        continue;
      }
      liveGame.id = id;
      if (!own.wasLive && confirmed.startedAt >= connectedAt && !this.#isShown(id)) {
        // Seat 0 is the host's.
        liveGame.acceptedBy = seat === 0 ? confirmed.players[otherSeat(seat)].name : undefined;
        router.go(addressOf('online', id));
      }
      own.wasLive = true;
    }
  }

  #isShown(id: string): boolean {
    const { screen, argument } = this.#uses.router.route;
    return screen === 'online' && argument === id;
  }

  async #file(own: Followed, seat: Seat | undefined): Promise<void> {
    const { liveGame, store } = this.#uses;
    const { id, confirmed } = own.room;
    this.#unfiled.delete(id);
    this.#filed.add(id);
    if (liveGame.id === id) [liveGame.id, liveGame.acceptedBy] = [undefined, undefined];
    if (confirmed?.game.result && seat !== undefined) {
      if (!this.#isShown(id)) liveGame.ended = { id, ending: endingFor(seat, confirmed) };
      const played = playedGameOf(id, confirmed, seat);
      await store.put(PLAYED_GAMES, played.id, played);
    }
    if (this.#profile.unfiled === id) this.#profile.unfiled = null;
    own.release();
  }
}
