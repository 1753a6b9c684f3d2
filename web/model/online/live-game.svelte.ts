import { LIMITS } from '../../../lib/online/limits.ts';
import type { Challenge } from '../../../lib/online/protocol.ts';

const KEY = 'wuzi-live-game';
/** A background tab's timers run as seldom as once a minute. */
const STALE_MS = LIMITS.graceMs + 15_000;
const LOOK_EVERY_MS = 5000;

function readStored(): string | undefined {
  try {
    const [version, id, seenAt] = localStorage.getItem(KEY)?.split(' ') ?? [];
    return version === '1' && Date.now() - Number(seenAt) < STALE_MS ? id : undefined;
  } catch {
    return undefined;
  }
}

/** The online game that this browser is playing, in any tab. Engine help is off while it lasts. */
class LiveGame {
  /** A challenge to this player, while the page is connected. */
  invitation: Challenge | undefined = $state.raw();
  #id = $state(readStored());

  constructor() {
    const look = (): void => void (this.#id = readStored());
    addEventListener('storage', look);
    setInterval(look, LOOK_EVERY_MS);
  }

  get id(): string | undefined {
    return this.#id;
  }

  /** Setting it again says that the game is still on. */
  set id(id: string | undefined) {
    this.#id = id;
    try {
      if (id) localStorage.setItem(KEY, `1 ${id} ${Date.now()}`);
      else localStorage.removeItem(KEY);
    } catch {
      // Without storage the game screen still offers no help, which is what matters most.
    }
  }
}

export const liveGame = new LiveGame();
