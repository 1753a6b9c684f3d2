import * as v from 'valibot';
import { setAside, withDatabase } from './database.ts';

const VERSION = 1;

const channelFor = (key: string): BroadcastChannel => new BroadcastChannel(`wuzi-${key}`);

/** Makes every tab, this one too, read a value that was stored by other means. */
export function announceChange(key: string): void {
  const channel = channelFor(key);
  channel.postMessage('changed');
  channel.close();
}

/** A reactive value that is kept in IndexedDB and stays the same in every tab. */
export class StoredValue<Value> {
  #current: Value;
  #unsavedChanges = 0;
  readonly #key: string;
  readonly #record: v.GenericSchema<unknown, { value: Value }>;
  readonly #otherTabs: BroadcastChannel;

  constructor(key: string, schema: v.GenericSchema<unknown, Value>, initial: Value) {
    this.#current = $state.raw(initial);
    this.#key = key;
    this.#record = v.object({ version: v.literal(VERSION), value: schema });
    this.#otherTabs = channelFor(key);
    this.#otherTabs.onmessage = (): void => void this.load();
  }

  get current(): Value {
    return this.#current;
  }

  async load(): Promise<void> {
    const stored = await withDatabase((database) => database.get('values', this.#key));
    if (stored === undefined) return;
    const parsed = v.safeParse(this.#record, stored);
    if (!parsed.success) await setAside('values', this.#key);
    else if (this.#unsavedChanges === 0) this.#current = parsed.output.value;
  }

  /** Changes the value at once, then applies the same change to whatever another tab has stored. */
  async update(change: (value: Value) => Value): Promise<void> {
    const before = this.#current;
    this.#current = change(before);
    this.#unsavedChanges += 1;
    await withDatabase(async (database) => {
      const { store, done } = database.transaction('values', 'readwrite');
      const write = async (): Promise<void> => {
        const stored = v.safeParse(this.#record, await store.get(this.#key));
        const value = change(stored.success ? stored.output.value : before);
        await store.put({ version: VERSION, value }, this.#key);
      };
      await Promise.all([write(), done]);
      this.#otherTabs.postMessage('changed');
    });
    this.#unsavedChanges -= 1;
  }
}
