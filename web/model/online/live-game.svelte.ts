import type { Timers } from '../../../lib/clock/timers.ts';
import { LIMITS } from '../../../lib/online/limits.ts';
import type { Challenge } from '../../../lib/online/protocol.ts';

const KEY = 'wuzi-live-game';
/** A background tab's timers run as seldom as once a minute. */
const STALE_MS = LIMITS.graceMs + 15_000;
const LOOK_EVERY_MS = 5000;

type Page = Pick<Window, 'localStorage' | 'addEventListener'>;

/** How a game ended for this player. `away` and `idle` are losses. */
export type Ending = 'won' | 'lost' | 'drawn' | 'away' | 'idle';

/** The online game that this browser is playing, in any tab. Engine help is off while it lasts. */
export class LiveGame {
  /** A challenge to this player, while the page is connected. */
  invitation: Challenge | undefined = $state.raw();
  /** Who has just accepted this player's challenge, until the player has been told. */
  acceptedBy: string | undefined;
  /** A game that ended while the player was not looking at it. */
  ended: { readonly id: string; readonly ending: Ending } | undefined = $state.raw();
  #id = $state<string>();
  readonly #page: Page;
  readonly #timers: Timers;

  constructor(page: Page, timers: Timers) {
    this.#page = page;
    this.#timers = timers;
    this.#look();
    page.addEventListener('storage', () => this.#look());
    timers.every(LOOK_EVERY_MS, () => this.#look());
  }

  get id(): string | undefined {
    return this.#id;
  }

  /** Setting it again says that the game is still on. */
  set id(id: string | undefined) {
    this.#id = id;
    try {
      if (id) this.#page.localStorage.setItem(KEY, `1 ${id} ${this.#timers.now()}`);
      else this.#page.localStorage.removeItem(KEY);
    } catch {
      // Without storage the other tabs are not told, and this one still knows.
    }
  }

  #look(): void {
    try {
      const [version, id, seenAt] = this.#page.localStorage.getItem(KEY)?.split(' ') ?? [];
      this.#id = version === '1' && this.#timers.now() - Number(seenAt) < STALE_MS ? id : undefined;
    } catch {
      // Without storage there is nothing to learn from other tabs.
    }
  }
}
