/* eslint-disable svelte/prefer-svelte-reactivity -- A read must not run again on every write. */
import { placeOf, type Database, type RecordTable, type Transaction } from './database.ts';
import { decode, encode, type Kind, type ValueKind } from './kind.ts';
import { StoredValue } from './stored-value.svelte.ts';

export type SaveState = 'saving' | 'saved' | 'unsaved';

/** A record as it is written, and its place. */
export interface Entry {
  readonly table: RecordTable;
  readonly key: string;
  readonly record: unknown;
  readonly bytes?: Uint8Array;
}

type Unwritten = Entry & { retry(): unknown };
type Persistence = Pick<StorageManager, 'persist'> | undefined;

/** Carries the name of a kind that has changed to the other tabs. */
type Channel = Pick<BroadcastChannel, 'postMessage' | 'onmessage'>;

/** Everything that the app keeps. It never throws: what storage will not take stays in memory. */
export class Store {
  /** What has gone wrong on this visit, for the shell to tell the person. */
  trouble: 'full' | 'blocked' | undefined = $state();
  damagedCount: number = $state(0);
  /** Whether the browser was asked to keep the data when it runs short of room, and refused. */
  mayBeEvicted: boolean = $state(false);
  /** What is being written, and what could not be, by kind and id. */
  readonly unwritten: Map<string, Unwritten> = new Map();
  readonly #states: Partial<Record<string, SaveState>> = $state({});
  readonly #changes: Partial<Record<string, number>> = $state({});
  readonly #values = new Map<object, unknown>();
  readonly #watchers = new EventTarget();
  readonly #database: Database;
  readonly #otherTabs: Channel;
  readonly #persistence: Persistence;
  #hasAskedToPersist = false;

  constructor(database: Database, otherTabs: Channel, persistence?: Persistence) {
    this.#persistence = persistence;
    this.#database = database;
    this.#otherTabs = otherTabs;
    otherTabs.onmessage = ({ data }): void => this.#noteChange(data, 'elsewhere');
  }

  /** The same object on every call. It holds the kind's initial value until it is loaded. */
  value<Value>(kind: ValueKind<Value>): StoredValue<Value> {
    if (!this.#values.has(kind)) this.#values.set(kind, new StoredValue(this, kind));
    return this.#values.get(kind) as StoredValue<Value>;
  }

  /** A damaged record is set aside, so that it is neither lost nor met again. */
  async get<Value>(kind: Kind<Value>, id: string): Promise<Value | undefined> {
    const { table, key } = placeOf(kind.name, id);
    const held = this.unwritten.get(`${kind.name}/${id}`);
    const record = held?.record ?? (await this.#read(table, key));
    if (record === undefined) return undefined;
    const decoded = decode(kind, record);
    if (decoded === 'damaged') await this.#setAside(kind, id);
    return typeof decoded === 'string' ? undefined : decoded.value;
  }

  async bytes(kind: Kind<unknown>, id: string): Promise<Uint8Array> {
    const held = this.unwritten.get(`${kind.name}/${id}`);
    const bytes = held?.bytes ?? (await this.#read('contents', placeOf(kind.name, id).key));
    return bytes instanceof Uint8Array ? bytes : new Uint8Array();
  }

  /** In ascending order. `where` sees each record as it is stored, which spares decoding them all. */
  async ids({ name }: Kind<unknown>, where?: (record: unknown) => boolean): Promise<string[]> {
    const { table, key } = placeOf(name, '');
    const prefix = key && `${key}/`;
    const keys = await this.transact('readonly', async (transaction) => {
      const rows = transaction.objectStore(table);
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [all, records] = await Promise.all([
        rows.getAllKeys(range),
        where && rows.getAll(range),
      ]);
      return all.filter((_, index) => !where || where(records?.[index]));
    });
    const held = [...this.unwritten.values()].filter(
      (entry) =>
        entry.table === table && entry.key.startsWith(prefix) && (where?.(entry.record) ?? true),
    );
    const all = new Set([...(keys ?? []), ...held.map((entry) => entry.key)]);
    return [...all].map((each) => each.slice(prefix.length)).sort();
  }

  /**
   * Answers `conflict` if another tab has already stored this revision. `rebase` makes the value
   * anew from the one that is stored, which another tab may have changed.
   */
  async put<Value>(
    kind: Kind<Value>,
    id: string,
    value: Value,
    { bytes, rebase }: { bytes?: Uint8Array; rebase?: (stored: Value) => Value } = {},
  ): Promise<'saved' | 'unsaved' | 'conflict'> {
    const name = `${kind.name}/${id}`;
    const join = (stored: Value): Value => {
      const merged = kind.merge(value, stored);
      return merged === 'both' ? value : merged;
    };
    const retry = (): unknown => this.put(kind, id, value, { bytes, rebase: rebase && join });
    const entry = { ...placeOf(kind.name, id), record: encode(kind, value), bytes, retry };
    const revision = kind.revisionOf?.(value);
    this.unwritten.set(name, entry);
    this.#states[name] = 'saving';
    const write = async (transaction: Transaction): Promise<'saved' | 'unsaved'> => {
      const table = transaction.objectStore(entry.table);
      // A numbered record is written without a read, so it survives a reload in the next instant.
      const stored = revision === undefined && decode(kind, await table.get(entry.key));
      if (stored === 'newer') return 'unsaved';
      const rebased = rebase && typeof stored === 'object' && encode(kind, rebase(stored.value));
      const writes = [
        table.put(rebased || entry.record, entry.key),
        bytes && transaction.objectStore('contents').put(bytes, entry.key),
        revision !== undefined &&
          transaction.objectStore('revisions').add(true, [entry.key, revision]),
      ];
      transaction.commit();
      await Promise.all(writes);
      return 'saved';
    };
    const outcome = await this.#database.run('readwrite', write).catch((error: Error) => {
      if (error.name === 'ConstraintError') return 'conflict';
      return this.#noteTrouble(error) ?? 'unsaved';
    });
    if (this.unwritten.get(name) === entry) {
      if (outcome === 'unsaved') this.#states[name] = 'unsaved';
      else this.#forgetUnwritten(name);
    }
    if (kind.isWork?.(value)) void this.askToPersist();
    this.announce(kind.name, 'here');
    return outcome;
  }

  async delete(kind: Kind<unknown>, id: string): Promise<void> {
    const { table, key } = placeOf(kind.name, id);
    this.#forgetUnwritten(`${kind.name}/${id}`);
    await this.transact('readwrite', async (transaction) => {
      await transaction.objectStore(table).delete(key);
      if (kind.hasBytes) await transaction.objectStore('contents').delete(key);
      const revisions = IDBKeyRange.bound([key, 0], [key, Infinity]);
      await transaction.objectStore('revisions').delete(revisions);
    });
    this.announce(kind.name, 'here');
    // There may now be room for what storage would not take.
    void this.saveAgain();
  }

  /** For a kind that shares the table of values and has no bytes. It answers whether that worked. */
  async deleteAll({ name }: Kind<unknown>): Promise<boolean> {
    for (const each of this.unwritten.keys())
      if (each.startsWith(`${name}/`)) this.#forgetUnwritten(each);
    const isDone = await this.transact('readwrite', async (transaction) => {
      await transaction
        .objectStore('values')
        .delete(IDBKeyRange.bound(`${name}/`, `${name}/\uffff`));
      return true;
    });
    this.announce(name, 'here');
    void this.saveAgain();
    return isDone ?? false;
  }

  /** Tries again whatever storage would not take. It answers whether every game and file is saved. */
  async saveAgain(): Promise<boolean> {
    const unsaved = [...this.unwritten].filter(([name]) => this.#states[name] === 'unsaved');
    await Promise.all(unsaved.map(([, { retry }]) => retry()));
    return !this.holdsUnsaved;
  }

  /** Some browsers put this to the person, so call it only once there is something to keep. */
  async askToPersist(): Promise<void> {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    this.mayBeEvicted = !(await this.#persistence?.persist().catch(() => false));
  }

  /** Whether closing the page would lose a game or a file that storage would not take. */
  get holdsUnsaved(): boolean {
    return [...this.unwritten].some(
      ([name, { table }]) => table !== 'values' && this.#states[name] === 'unsaved',
    );
  }

  /** How this tab's latest `put` of the record is going. It is reactive. */
  stateOf(kind: Kind<unknown>, id: string): SaveState {
    return this.#states[`${kind.name}/${id}`] ?? 'saved';
  }

  /** A reactive count of the changes to a kind's records, for a screen that lists them. */
  changesTo(kind: Kind<unknown>): number {
    return this.#changes[kind.name] ?? 0;
  }

  /** Calls back when another tab or a restore changes a kind, until the result is called. */
  watch({ name }: Pick<Kind<unknown>, 'name'>, onChange: () => void): () => void {
    this.#watchers.addEventListener(name, onChange);
    return () => this.#watchers.removeEventListener(name, onChange);
  }

  /** Tells every tab of a change. This tab's watchers are spared one that they made `here`. */
  announce(kindName: string, origin: 'here' | 'elsewhere'): void {
    this.#otherTabs.postMessage(kindName);
    this.#noteChange(kindName, origin);
  }

  /** If storage fails, it notes the trouble and gives `undefined`. */
  transact<Result>(
    mode: 'readonly' | 'readwrite',
    work: (transaction: Transaction) => Promise<Result>,
  ): Promise<Result | undefined> {
    return this.#database.run(mode, work).catch((error: Error) => this.#noteTrouble(error));
  }

  #read(table: RecordTable | 'contents', key: string): Promise<unknown> {
    return this.transact('readonly', (transaction) => transaction.objectStore(table).get(key));
  }

  async #setAside(kind: Kind<unknown>, id: string): Promise<void> {
    const { table, key } = placeOf(kind.name, id);
    await this.transact('readwrite', async (transaction) => {
      // Another reader may have moved or replaced it meanwhile.
      const record = await transaction.objectStore(table).get(key);
      if (record === undefined || decode(kind, record) !== 'damaged') return;
      await transaction.objectStore('damaged').add({ store: table, key, record });
      await transaction.objectStore(table).delete(key);
      this.damagedCount += 1;
    });
  }

  #forgetUnwritten(name: string): void {
    this.unwritten.delete(name);
    Reflect.deleteProperty(this.#states, name);
  }

  #noteChange(kindName: string, origin: 'here' | 'elsewhere'): void {
    this.#changes[kindName] = (this.#changes[kindName] ?? 0) + 1;
    if (origin === 'elsewhere') this.#watchers.dispatchEvent(new Event(kindName));
  }

  #noteTrouble(error: Error): undefined {
    this.trouble = error.name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}
