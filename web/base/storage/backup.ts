import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import * as v from 'valibot';
import { fnv1a } from '../../../lib/base/hash.ts';
import { kindNameAt, RECORD_TABLES, type Transaction } from './database.ts';
import { decode, encode, versionOf, type Kind } from './kind.ts';
import type { Entry, Store } from './store.svelte.ts';

// A backup is a zip file. `wuzi.json` holds every table's records as they are, each with its own
// version, and `contents/KEY` the bytes that come with a record.

const VERSION = 1;
const INDEX = 'wuzi.json';
const MAX_BYTES = 2 ** 30;

const headSchema = v.object({ format: v.literal('wuzi-backup'), version: v.number() });
const indexSchema = v.object({
  ...v.entriesFromList(RECORD_TABLES, v.array(v.tuple([v.string(), v.looseObject({})]))),
  damaged: v.array(
    v.object({ store: v.string(), key: v.string(), record: v.optional(v.unknown()) }),
  ),
});

type BackupError = 'not-a-backup' | 'newer-version' | 'too-large' | 'storage';
type Damaged = v.InferOutput<typeof indexSchema>['damaged'];
type Backup = { entries: (Entry & { kind?: Kind<unknown> })[]; damaged: Damaged };

/** What a restore did with a record. A `copied` one differed, and now lies beside the one here. */
type Fate = 'added' | 'joined' | 'copied' | 'known' | 'newer' | 'damaged';
export type Restored = readonly { readonly table: Entry['table']; readonly fate: Fate }[];

async function rowsOf(
  transaction: Transaction,
  name: Entry['table'] | 'contents',
): Promise<Map<string, unknown>> {
  const table = transaction.objectStore(name);
  const [keys, values] = await Promise.all([table.getAllKeys(), table.getAll()]);
  return new Map(keys.map((key, index) => [key, values[index]]));
}

/**
 * It holds every record, also one of an unknown kind or one that could not be saved. If storage
 * cannot be read, it is not whole: it holds only what this page has in memory.
 */
export async function makeBackup(store: Store): Promise<{ bytes: Uint8Array; isWhole: boolean }> {
  const unwritten = [...store.unwritten.values()];
  const stored = await store.transact('readonly', async (transaction) => ({
    tables: await Promise.all(RECORD_TABLES.map((name) => rowsOf(transaction, name))),
    contents: await rowsOf(transaction, 'contents'),
    damaged: await transaction.objectStore('damaged').getAll(),
  }));
  const { tables = [], contents = new Map<string, unknown>(), damaged = [] } = stored ?? {};
  const index: Record<string, unknown> = { format: 'wuzi-backup', version: VERSION, damaged };
  for (const [at, name] of RECORD_TABLES.entries()) {
    const rows = tables.at(at) ?? new Map<string, unknown>();
    for (const { table, key, record, bytes } of unwritten) {
      if (table !== name || versionOf(rows.get(key)) > versionOf(record)) continue;
      rows.set(key, record);
      if (bytes) contents.set(key, bytes);
    }
    for (const [key, record] of rows) {
      // A restore refuses a backup with a versionless record or a file that lacks its bytes.
      const lacksBytes = name === 'files' && !(contents.get(key) instanceof Uint8Array);
      if (versionOf(record) > 0 && !lacksBytes) continue;
      damaged.push({ store: name, key, record });
      rows.delete(key);
    }
    index[name] = [...rows];
  }
  const files: Record<string, Uint8Array> = { [INDEX]: strToU8(JSON.stringify(index)) };
  for (const [key, bytes] of contents)
    if (bytes instanceof Uint8Array) files[`contents/${key}`] = bytes;
  return { bytes: zipSync(files, { level: 0 }), isWhole: stored !== undefined };
}

async function readBackup(
  file: Blob,
  kinds: readonly Kind<unknown>[],
): Promise<Backup | BackupError> {
  if (file.size > MAX_BYTES) return 'too-large';
  try {
    let size = 0;
    const zipped = unzipSync(new Uint8Array(await file.arrayBuffer()), {
      filter: ({ originalSize }) => (size += originalSize) <= MAX_BYTES,
    });
    if (size > MAX_BYTES) return 'too-large';
    // Safari unpacks a download, and zipping it again puts everything in a folder.
    const path = Object.keys(zipped).find((name) => name.split('/').at(-1) === INDEX) ?? INDEX;
    const folder = path.slice(0, -INDEX.length);
    const json: unknown = JSON.parse(strFromU8(zipped[path]));
    if (v.parse(headSchema, json).version > VERSION) return 'newer-version';
    const index = v.parse(indexSchema, json);
    const entries = RECORD_TABLES.flatMap((table) =>
      index[table].map(([key, record]) => {
        const kind = kinds.find(({ name }) => name === kindNameAt(table, key));
        const bytes =
          !kind || kind.hasBytes ? zipped[`${folder}contents/${key}`]?.slice() : undefined;
        return { kind, table, key, record, bytes };
      }),
    );
    const isWhole = entries.every(({ kind, bytes }) => bytes || !kind?.hasBytes);
    return isWhole ? { entries, damaged: index.damaged } : 'not-a-backup';
  } catch {
    return 'not-a-backup';
  }
}

async function hasOtherBytes(transaction: Transaction, { key, bytes }: Entry): Promise<boolean> {
  const kept = bytes && (await transaction.objectStore('contents').get(key));
  return kept instanceof Uint8Array && indexedDB.cmp(kept, bytes) !== 0;
}

async function restoreEntry(
  transaction: Transaction,
  entry: Backup['entries'][number],
  damaged: Damaged,
): Promise<Fate> {
  const { kind, key, record, bytes } = entry;
  const table = transaction.objectStore(entry.table);
  const stored = await table.get(key);
  // A kind that this release does not know is from a later one.
  const [kept, restored] = [stored, record].map((each) => (kind ? decode(kind, each) : 'newer'));
  if (restored === 'damaged') {
    damaged.push({ store: entry.table, key, record });
    return 'damaged';
  }

  let merged = record;
  if (stored !== undefined && kept === 'damaged') {
    damaged.push({ store: entry.table, key, record: stored });
  } else if (stored !== undefined) {
    if (!kind || typeof kept === 'string' || restored === 'newer')
      return JSON.stringify(stored) === JSON.stringify(record) ? 'known' : 'newer';
    const differs = await hasOtherBytes(transaction, entry);
    const value = differs ? 'both' : kind.merge(kept.value, restored.value);
    if (value === 'both') {
      // The copy is named by its contents, so a second restore finds it.
      const suffix = `-${fnv1a(JSON.stringify(record)).toString(36)}`;
      const hasId = v.is(v.looseObject({ id: v.string() }), record);
      const copy = hasId ? { ...record, id: record.id + suffix } : record;
      const beside = { ...entry, key: key + suffix, record: copy };
      const fate = await restoreEntry(transaction, beside, damaged);
      return fate === 'added' ? 'copied' : fate;
    }
    merged = encode(kind, value);
    if (JSON.stringify(merged) === JSON.stringify(encode(kind, kept.value))) return 'known';
  }
  await table.put(merged, key);
  if (bytes) await transaction.objectStore('contents').put(bytes, key);
  return merged === record ? 'added' : 'joined';
}

/** Adds a backup to what is stored, all at once or not at all. */
export async function restoreBackup(
  store: Store,
  kinds: readonly Kind<unknown>[],
  file: Blob,
): Promise<Restored | BackupError> {
  const backup = await readBackup(file, kinds);
  if (typeof backup === 'string') return backup;
  // What is only in memory would otherwise hide what is restored, and later be written over it.
  if (!(await store.saveAgain())) return 'storage';
  const restored = await store.transact('readwrite', async (transaction) => {
    const fates = [];
    for (const entry of backup.entries) {
      const fate = await restoreEntry(transaction, entry, backup.damaged);
      fates.push({ table: entry.table, fate });
    }
    const damaged = transaction.objectStore('damaged');
    const added = new Map(backup.damaged.map((each) => [JSON.stringify(each), each]));
    for (const known of await damaged.getAll()) added.delete(JSON.stringify(known));
    for (const each of added.values()) await damaged.add(each);
    return fates;
  });
  for (const { name } of kinds) store.announce(name, 'elsewhere');
  return restored ?? 'storage';
}
