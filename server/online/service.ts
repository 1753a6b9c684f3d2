import { sleep, type Cancel } from '../../lib/clock/timers.ts';
import { Admissions } from './admissions.ts';
import { Broadcaster } from './broadcaster.ts';
import { Challenges } from './challenges.ts';
import { Connection, type ConnectionContext } from './connection.ts';
import type { Dependencies } from './dependencies.ts';
import { identify } from './guards.ts';
import { Health } from './health.ts';
import { Lobby } from './lobby.ts';
import { Rematches } from './rematches.ts';
import { Rooms } from './rooms.ts';
import { Roster } from './roster.ts';
import { Timekeeper } from './timekeeper.ts';

/** Rounds are slow while the store fails, and in a crowd, whose lobby changes all the time. */
const ROUND_MS = { quick: 200, slow: 1000 };
const CROWD = 100;
const CLEAN_EVERY_MS = 60_000;

/** Online play. A repeated round keeps its parts up to date with the clock and the store. */
export class OnlineService {
  readonly #context: ConnectionContext;
  readonly #admissions: Admissions;
  #currentRound = Promise.resolve();
  #cancelNextRound: Cancel | undefined;
  #cleanedAt = -Infinity;

  constructor(dependencies: Dependencies) {
    const server = dependencies.randomHex(16);
    const broadcaster = new Broadcaster(dependencies.transport, dependencies.channel, server);
    const base = { ...dependencies, broadcaster };
    const shared = { ...base, rooms: new Rooms(base), roster: new Roster(base, server) };
    const challenges = new Challenges(shared);
    this.#context = {
      ...shared,
      challenges,
      lobby: new Lobby(shared, challenges),
      rematches: new Rematches(shared),
      timekeeper: new Timekeeper(shared),
      health: new Health(dependencies),
    };
    this.#admissions = new Admissions(dependencies.limits);
  }

  get isHealthy(): boolean {
    return this.#context.health.isGood;
  }

  /** Resolves once the stored games are ready to go on. */
  async open(): Promise<void> {
    const { rooms, health, timers } = this.#context;
    await rooms.readUnended(timers.now());
    const now = timers.now();
    health.noteRound(now, await this.#round(now));
    this.#scheduleRound();
  }

  /** Throws `Denied` if the page may not connect. An address that is given has a limit of its own. */
  connect(id: string, handshake: Record<string, unknown>, address?: string): Connection {
    const identity = identify(handshake);
    return new Connection(
      id,
      identity,
      this.#admissions.admit(address, identity.person.id),
      this.#context,
    );
  }

  async close(): Promise<void> {
    const { roster, health } = this.#context;
    await this.#currentRound;
    this.#cancelNextRound?.();
    // After a failure, the next server must give back the time since the last report that was made.
    if (health.isGood) await roster.leave().catch(() => undefined);
  }

  #scheduleRound(isSlow: boolean = this.#context.roster.here.size > CROWD): void {
    const pause = isSlow ? ROUND_MS.slow : ROUND_MS.quick;
    this.#cancelNextRound = this.#context.timers.after(
      pause,
      () => (this.#currentRound = this.#tryRound()),
    );
  }

  async #tryRound(): Promise<void> {
    const { health, timers } = this.#context;
    const now = timers.now();
    try {
      health.noteRound(now, await this.#round(now));
      this.#scheduleRound();
    } catch (error) {
      health.noteFailure(error, now);
      health.noteRound(now);
      this.#scheduleRound(true);
    }
  }

  /** Resolves with the time up to which the clocks are right. */
  async #round(startedAt: number): Promise<number> {
    const { rooms, roster, challenges, rematches, lobby, timekeeper } = this.#context;
    const { health, channel, timers } = this.#context;
    const hasFailed = health.failedAt !== undefined;
    rooms.forgetUnused();
    if (channel || hasFailed) await rooms.readUnended(startedAt);
    const now = await timekeeper.forgiveOutage(startedAt, health.failedAt);
    // Only a write can show that a full disk has room again.
    await roster.report(now, rooms.live.size > 0, hasFailed);
    await roster.readOthers();
    // A move may have failed during this round, and its player must not lose for that.
    if (hasFailed || health.failedAt === undefined) await timekeeper.judge(now);
    await rooms.markEnded(now);
    // SQLite answers at once, so without these pauses no move would be heard until the round ends.
    await sleep(timers, 0);
    await rematches.sync(now);
    await challenges.sync(now);
    await sleep(timers, 0);
    await lobby.publish();
    if (now - this.#cleanedAt >= CLEAN_EVERY_MS) await this.#clean(now);
    return now;
  }

  async #clean(now: number): Promise<void> {
    const { rooms, store, limits } = this.#context;
    if (await rooms.purge(now - limits.keepMs)) return;
    this.#cleanedAt = now;
    // The latest row is kept, since it tells the next server how long none ran.
    await store.lobby.deleteServersSeenBefore((await store.lobby.lastSeen()) - CLEAN_EVERY_MS);
  }
}
