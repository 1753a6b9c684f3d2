import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import * as v from 'valibot';
import { withDatabase } from './database.ts';
import { announceChange } from './stored-value.svelte.ts';

// A backup is a zip file. `wuzi.json` holds every store's records as they are, each with its own
// version, and `contents/ID` the bytes of each file and study.

const VERSION = 1;
const INDEX = 'wuzi.json';
const MAX_BYTES = 2 ** 30;
const KEYED_STORES = ['values', 'games', 'files'] as const;

const entries = v.array(v.tuple([v.string(), v.looseObject({})]));
const headSchema = v.object({ format: v.literal('wuzi-backup'), version: v.number() });
const indexSchema = v.object({
  values: entries,
  games: entries,
  files: entries,
  damaged: v.array(
    v.object({ store: v.string(), key: v.string(), record: v.optional(v.unknown()) }),
  ),
});

type BackupError = 'not-a-backup' | 'newer-version' | 'too-large' | 'storage';
type Stored = Partial<Record<string, unknown>>;
type Backup = v.InferOutput<typeof indexSchema> & { zipped: Record<string, Uint8Array> };

export function makeBackup(): Promise<Uint8Array | undefined> {
  return withDatabase(async (database) => {
    const transaction = database.transaction([...KEYED_STORES, 'contents', 'damaged']);
    const entriesOf = async (
      name: (typeof KEYED_STORES)[number] | 'contents',
    ): Promise<[string, unknown][]> => {
      const store = transaction.objectStore(name);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return keys.map((key, index) => [key, values[index]]);
    };
    const damaged = await transaction.objectStore('damaged').getAll();
    const index: Stored = { format: 'wuzi-backup', version: VERSION, damaged };
    for (const name of KEYED_STORES) {
      const all = await entriesOf(name);
      index[name] = all.filter(([, record]) => isObject(record));
      for (const [key, record] of all)
        if (!isObject(record)) damaged.push({ store: name, key, record });
    }
    const contents = (await entriesOf('contents')).flatMap(([id, bytes]) =>
      bytes instanceof Uint8Array ? [[`contents/${id}`, bytes] as const] : [],
    );
    return zipSync(
      { [INDEX]: strToU8(JSON.stringify(index)), ...Object.fromEntries(contents) },
      { level: 0 },
    );
  });
}

async function readBackup(file: Blob): Promise<Backup | BackupError> {
  if (file.size > MAX_BYTES) return 'too-large';
  try {
    let bytes = 0;
    const zipped = unzipSync(new Uint8Array(await file.arrayBuffer()), {
      filter: ({ originalSize }) => (bytes += originalSize) <= MAX_BYTES,
    });
    if (bytes > MAX_BYTES) return 'too-large';
    const index: unknown = JSON.parse(strFromU8(zipped[INDEX]));
    if (v.parse(headSchema, index).version > VERSION) return 'newer-version';
    const backup = { ...v.parse(indexSchema, index), zipped };
    return backup.files.every(([id]) => zipped[`contents/${id}`]) ? backup : 'not-a-backup';
  } catch {
    return 'not-a-backup';
  }
}

function isObject(value: unknown): value is Stored {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Of two lists of results the longer stays. Tables, such as of solved puzzles, are joined. */
function mergeValues(kept: unknown, restored: Stored): Stored {
  const [old, added] = [isObject(kept) ? kept.value : undefined, restored.value];
  if (Array.isArray(old) && Array.isArray(added) && old.length > added.length)
    return { ...restored, value: old };
  return isObject(old) && isObject(added) ? { ...restored, value: { ...old, ...added } } : restored;
}

function isLater(kept: unknown, restored: Stored, field: string): boolean {
  return isObject(kept) && Number(kept[field]) > Number(restored[field]);
}

/** Adds a backup to what is stored, all at once or not at all. Later work here is kept. */
export async function restoreBackup(
  file: Blob,
): Promise<{ games: number; files: number } | BackupError> {
  const backup = await readBackup(file);
  if (typeof backup === 'string') return backup;
  const isDone = await withDatabase(async (database) => {
    const transaction = database.transaction([...KEYED_STORES, 'contents', 'damaged'], 'readwrite');
    const write = async (): Promise<void> => {
      const [values, games, files] = KEYED_STORES.map((name) => transaction.objectStore(name));
      for (const [key, record] of backup.values)
        await values.put(mergeValues(await values.get(key), record), key);
      for (const [id, record] of backup.games) {
        if (!isLater(await games.get(id), record, 'revision')) await games.put(record, id);
      }
      for (const [id, record] of backup.files) {
        if (isLater(await files.get(id), record, 'savedAt')) continue;
        await files.put(record, id);
        await transaction.objectStore('contents').put(backup.zipped[`contents/${id}`].slice(), id);
      }
      const damaged = transaction.objectStore('damaged');
      const known = new Set((await damaged.getAll()).map((each) => JSON.stringify(each)));
      for (const { store, key, record } of backup.damaged) {
        if (!known.has(JSON.stringify({ store, key, record })))
          await damaged.add({ store, key, record });
      }
    };
    await Promise.all([write(), transaction.done]);
    return true;
  });
  if (!isDone) return 'storage';
  for (const [key] of backup.values) announceChange(key);
  return { games: backup.games.length, files: backup.files.length };
}
