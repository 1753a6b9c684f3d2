import type { ValueKind } from './kind.ts';
import type { Store } from './store.svelte.ts';

/** A reactive value that is kept in the store and stays the same in every tab. */
export class StoredValue<Value> {
  /** The value's fields, for binding to a form: assigning to one saves it. */
  readonly fields: Value = new Proxy(
    {},
    {
      get: (_, field) => this.#current[field as keyof Value],
      set: (_, field, chosen): boolean => {
        void this.update((value) => ({ ...value, [field]: chosen }));
        return true;
      },
    },
  ) as Value;
  #current: Value;
  /** Whether a load came during a save, and must be repeated after it. */
  #mustReload = false;
  readonly #store: Store;
  readonly #kind: ValueKind<Value>;

  constructor(store: Store, kind: ValueKind<Value>) {
    this.#current = $state.raw(kind.initial);
    this.#store = store;
    this.#kind = kind;
    store.watch(kind, () => void this.load());
  }

  get current(): Value {
    return this.#current;
  }

  async load(): Promise<void> {
    const stored = await this.#store.get(this.#kind, '');
    const state = this.#store.stateOf(this.#kind, '');
    this.#mustReload = state === 'saving';
    if (stored !== undefined && state === 'saved') this.#current = stored;
  }

  /** Changes the value at once, then applies the same change to whatever another tab has stored. */
  async update(change: (value: Value) => Value): Promise<void> {
    const [kind, before] = [this.#kind, this.#current];
    const isBehind = this.#store.stateOf(kind, '') === 'unsaved';
    const rebase = (stored: Value): Value => change(isBehind ? kind.merge(before, stored) : stored);
    await this.#store.put(kind, '', (this.#current = change(before)), { rebase });
    if (this.#mustReload) await this.load();
  }
}
