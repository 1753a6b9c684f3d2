import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Limits } from '../../lib/online/limits.ts';
import { EventStore } from '../store/event-store.ts';
import { LobbyStore } from '../store/lobby-store.ts';
import type { Database } from '../store/tables.ts';
import { Challenges } from './challenges.ts';
import { Lobby } from './lobby.ts';
import type { Post } from './post.ts';
import { Rooms } from './rooms.ts';
import { Roster } from './roster.ts';
import { Timekeeper } from './timekeeper.ts';

/** A crowd's lobby changes all the time, and is sent to many, so it is brought up to date less often. */
const ROUND_MS = { quiet: 200, crowded: 1000 };
const CROWD = 100;
const CLEAN_EVERY_MS = 60_000;

/** The parts of online play, and the round that keeps them up to date with the clock and the store. */
export class Hall {
  readonly rooms: Rooms;
  readonly roster: Roster;
  readonly challenges: Challenges;
  readonly lobby: Lobby;
  readonly timekeeper: Timekeeper;
  readonly limits: Limits;
  readonly log: Logger;
  /** Whether the last round could use the store. */
  isHealthy: boolean = true;
  readonly #store: LobbyStore;
  readonly #stop = new AbortController();
  #running = Promise.resolve();
  #cleanedAt = 0;

  constructor(database: Database, post: Post, limits: Limits, log: Logger) {
    [this.limits, this.log] = [limits, log];
    this.#store = new LobbyStore(database);
    this.rooms = new Rooms(new EventStore(database), post, limits, log);
    this.roster = new Roster(this.#store);
    const parts = { store: this.#store, rooms: this.rooms, roster: this.roster, post, limits };
    this.challenges = new Challenges(parts);
    this.lobby = new Lobby(parts, this.challenges);
    this.timekeeper = new Timekeeper(parts);
  }

  /** Resolves once the stored games are ready to go on. */
  async open(): Promise<void> {
    await this.#round();
    this.#running = this.#keepGoing();
  }

  async close(): Promise<void> {
    this.#stop.abort();
    await this.#running;
    await this.roster.leave(Date.now()).catch(() => undefined);
  }

  async #keepGoing(): Promise<void> {
    const { signal } = this.#stop;
    for (;;) {
      const pause = this.roster.here.length > CROWD ? ROUND_MS.crowded : ROUND_MS.quiet;
      await sleep(pause, undefined, { signal }).catch(() => undefined);
      if (signal.aborted) return;
      try {
        await this.#round();
        this.isHealthy = true;
      } catch (error) {
        if (this.isHealthy) this.log.error({ err: error }, 'the store has failed');
        this.isHealthy = false;
      }
    }
  }

  async #round(): Promise<void> {
    await this.rooms.sync(Date.now());
    const now = Date.now();
    await this.timekeeper.forgiveOutage(now);
    await this.roster.report(now, this.rooms.live.length > 0);
    await this.roster.readOthers(now);
    await this.timekeeper.judge(now);
    await this.challenges.sync(now);
    // SQLite answers at once, so without this no move would be heard until the round was over.
    await setImmediate();
    await this.lobby.publish();
    if (now - this.#cleanedAt < Math.min(CLEAN_EVERY_MS, this.limits.keepMs)) return;
    this.#cleanedAt = now;
    await this.rooms.purge(now - this.limits.keepMs);
    await this.#store.deleteServersSeenBefore(now - CLEAN_EVERY_MS);
  }
}
