import { sleep, type Cancel } from '../../lib/clock/timers.ts';
import { Admissions } from './admissions.ts';
import { Broadcaster } from './broadcaster.ts';
import { Challenges } from './challenges.ts';
import { Connection, type ConnectionContext } from './connection.ts';
import type { Dependencies } from './dependencies.ts';
import { identify } from './guards.ts';
import { Lobby } from './lobby.ts';
import { Rooms } from './rooms.ts';
import { Roster } from './roster.ts';
import { Timekeeper } from './timekeeper.ts';

/** A crowded lobby changes all the time and is sent to many, so its rounds are further apart. */
const ROUND_MS = { quiet: 200, crowded: 1000 };
const CROWD = 100;
const CLEAN_EVERY_MS = 60_000;

/** Online play. A repeated round keeps its parts up to date with the clock and the store. */
export class OnlineService {
  /** Whether the last round could use the store. */
  isHealthy: boolean = true;
  readonly #context: ConnectionContext;
  readonly #admissions: Admissions;
  #currentRound = Promise.resolve();
  #cancelNextRound: Cancel | undefined;
  #cleanedAt = 0;

  constructor(dependencies: Dependencies) {
    const broadcaster = new Broadcaster(dependencies.transport, dependencies.relay);
    const rooms = new Rooms({ ...dependencies, broadcaster });
    const shared = { ...dependencies, broadcaster, rooms, roster: new Roster(dependencies) };
    const challenges = new Challenges(shared);
    const [lobby, timekeeper] = [new Lobby(shared, challenges), new Timekeeper(shared)];
    this.#context = { ...shared, challenges, lobby, timekeeper };
    this.#admissions = new Admissions(dependencies.limits);
  }

  /** Resolves once the stored games are ready to go on. */
  async open(): Promise<void> {
    await this.#round();
    this.#scheduleRound();
  }

  /** Throws `Denied` if the page may not connect. An address that is given has a limit of its own. */
  connect(id: string, handshake: Record<string, unknown>, address?: string): Connection {
    const person = identify(handshake);
    return new Connection(id, person, this.#admissions.admit(address, person.id), this.#context);
  }

  async close(): Promise<void> {
    await this.#currentRound;
    this.#cancelNextRound?.();
    await this.#context.roster.leave().catch(() => undefined);
  }

  #scheduleRound(): void {
    const { roster, timers } = this.#context;
    const pause = roster.here.length > CROWD ? ROUND_MS.crowded : ROUND_MS.quiet;
    this.#cancelNextRound = timers.after(pause, () => (this.#currentRound = this.#tryRound()));
  }

  async #tryRound(): Promise<void> {
    try {
      await this.#round();
      this.isHealthy = true;
    } catch (error) {
      if (this.isHealthy) this.#context.log.error({ err: error }, 'the store has failed');
      this.isHealthy = false;
    }
    this.#scheduleRound();
  }

  async #round(): Promise<void> {
    const { rooms, roster, challenges, lobby, timekeeper, store, timers, limits } = this.#context;
    await rooms.sync(timers.now());
    const now = timers.now();
    await timekeeper.forgiveOutage(now);
    await roster.report(now, rooms.live.length > 0);
    await roster.readOthers();
    await timekeeper.judge(now);
    await challenges.sync(now);
    // SQLite answers at once, so without this pause no move would be heard until the round ends.
    await sleep(timers, 0);
    await lobby.publish();
    if (now - this.#cleanedAt < CLEAN_EVERY_MS) return;
    this.#cleanedAt = now;
    await rooms.purge(now - limits.keepMs);
    await store.lobby.deleteServersSeenBefore(now - CLEAN_EVERY_MS);
  }
}
