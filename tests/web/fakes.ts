import 'fake-indexeddb/auto';
import { onTestFinished } from 'vitest';
import { createGame } from '../../lib/game/game.ts';
import type { GameSettings } from '../../lib/game/settings.ts';
import { Router } from '../../web/base/routes/router.svelte.ts';
import { Database } from '../../web/base/storage/database.ts';
import { Store } from '../../web/base/storage/store.svelte.ts';
import { GameStarter } from '../../web/model/games/game-starter.ts';
import { newPlayedGame, type PlayedGame } from '../../web/model/games/played-game.ts';
import { LiveGame } from '../../web/model/online/live-game.svelte.ts';
import { FakeTimers } from '../lib/clock/fake-timers.ts';

/** A window's address and history. As in a browser, `hashchange` comes a moment after the change. */
export function fakeWindow(hash = '') {
  const entries: { hash: string; state: unknown }[] = [{ hash, state: null }];
  const events = new EventTarget();
  let at = 0;
  const go = (steps: number) => {
    at += steps;
    queueMicrotask(() => events.dispatchEvent(new Event('hashchange')));
  };
  return {
    addEventListener: events.addEventListener.bind(events),
    location: {
      get hash() {
        return entries[at].hash;
      },
      set hash(hash) {
        entries.splice(at + 1, Infinity, { hash, state: null });
        go(1);
      },
    },
    history: {
      go,
      get state() {
        return entries[at].state;
      },
      replaceState: (state: unknown, _: string, hash = entries[at].hash) =>
        (entries[at] = { hash, state }),
    },
  } as unknown as Window;
}

let browsers = 0;

/** What the tabs of one browser share: a database, a channel and `localStorage`. */
export class FakeBrowser {
  readonly timers: FakeTimers;
  readonly database: Database;
  /** Set it to keep the tabs from hearing of each other's changes. */
  isChannelCut = false;
  readonly #channels: { onmessage: ((event: unknown) => void) | null }[] = [];
  readonly #items = new Map<string, string>();

  constructor(timers = new FakeTimers()) {
    this.timers = timers;
    // The database answers in real time, so its own time limit must not run on the fake clock.
    this.database = new Database(`wuzi-${browsers++}`, new FakeTimers());
  }

  openTab(persistence?: Pick<StorageManager, 'persist'>) {
    const { timers } = this;
    const channel = {
      onmessage: null,
      postMessage: (data: unknown) => {
        const others = this.isChannelCut ? [] : this.#channels.filter((each) => each !== channel);
        for (const other of others) other.onmessage?.({ data });
      },
    };
    this.#channels.push(channel);
    const localStorage = {
      getItem: (key: string) => this.#items.get(key) ?? null,
      setItem: (key: string, value: string) => this.#items.set(key, value),
      removeItem: (key: string) => this.#items.delete(key),
    };
    const page = Object.assign(fakeWindow(), { localStorage });
    const store = new Store(this.database, channel, persistence);
    const router = new Router(page);
    const starter = new GameStarter({ store, timers, router });
    return { timers, store, router, starter, liveGame: new LiveGame(page, timers) };
  }

  /** Every table's rows, as they lie in the database. */
  dump() {
    return this.database.run('readonly', async (transaction) => {
      const tables: Record<string, Record<string, unknown>> = {};
      for (const name of transaction.objectStoreNames) {
        const table = transaction.objectStore(name);
        const [keys, values] = await Promise.all([table.getAllKeys(), table.getAll()]);
        tables[name] = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
      }
      return tables;
    });
  }

  /** Writes a row as a damaged disk or another release might. */
  async write(table: 'values' | 'games' | 'files', key: string, record: unknown) {
    await this.database.run('readwrite', (transaction) =>
      transaction.objectStore(table).put(record, key),
    );
  }

  /** Waits until the writes that have begun, and the few that they lead to, are done. */
  async settle() {
    for (let round = 0; round < 25; round++) await this.database.run('readwrite', async () => {});
  }
}

/** Every write fails, until the test ends or the returned function is called. */
export function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  const free = () => void (IDBObjectStore.prototype.put = put);
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
  onTestFinished(free);
  return free;
}

export const PERSON = { kind: 'person' } as const;
export const LEVEL_3 = { kind: 'engine', opponent: 3, thinkSeconds: 1 } as const;

export function unplayed(
  now: number,
  settings: Partial<GameSettings> = {},
  participants: PlayedGame['participants'] = [PERSON, PERSON],
) {
  const created = createGame(settings, now);
  if (!created.ok) throw new Error(created.error.code);
  return newPlayedGame(created.value, participants, [0, 0], now);
}
