import * as v from 'valibot';
import { RULES } from '../../../lib/rules/rule.ts';
import { setAside, withDatabase } from '../../base/storage/database.ts';
import { isNewer } from '../../base/storage/version.ts';

const VERSION = 1;

const schema = v.object({
  version: v.literal(VERSION),
  id: v.string(),
  name: v.string(),
  savedAt: v.number(),
  /** A study is the analysis board's own SGF. A file is kept byte for byte as it was opened. */
  kind: v.picklist(['file', 'study']),
  /** What the person chose where the file does not say. */
  choices: v.object({
    size: v.optional(v.number()),
    rule: v.optional(v.picklist(RULES)),
    charset: v.optional(v.string()),
  }),
  games: v.number(),
  /** The end of the first game, in set-up notation. */
  preview: v.object({ size: v.number(), rule: v.picklist(RULES), position: v.string() }),
});

export type StoredFile = Omit<v.InferOutput<typeof schema>, 'version'>;

/** What storage would not take. It lasts as long as the page does. */
const unsaved = new Map<string, { file: StoredFile; bytes: Uint8Array }>();

export async function saveFile(file: StoredFile, bytes: Uint8Array): Promise<void> {
  const entry = { file, bytes };
  unsaved.set(file.id, entry);
  await withDatabase(async (database) => {
    const transaction = database.transaction(['files', 'contents'], 'readwrite');
    const writes = [
      transaction.objectStore('files').put({ ...file, version: VERSION }, file.id),
      transaction.objectStore('contents').put(bytes, file.id),
    ];
    transaction.commit();
    await Promise.all([...writes, transaction.done]);
    if (unsaved.get(file.id) === entry) unsaved.delete(file.id);
  });
}

export async function findFile(id: string): Promise<StoredFile | undefined> {
  if (unsaved.has(id)) return unsaved.get(id)?.file;
  const stored = await withDatabase((database) => database.get('files', id));
  if (stored === undefined || isNewer(stored, VERSION)) return undefined;
  const parsed = v.safeParse(schema, stored);
  if (!parsed.success) await setAside('files', id);
  return parsed.success ? parsed.output : undefined;
}

export async function contentsOf(id: string): Promise<Uint8Array> {
  const bytes =
    unsaved.get(id)?.bytes ?? (await withDatabase((database) => database.get('contents', id)));
  return bytes instanceof Uint8Array ? bytes : new Uint8Array();
}

/** The newest first. */
export async function listFiles(): Promise<StoredFile[]> {
  const stored = (await withDatabase((database) => database.getAllKeys('files'))) ?? [];
  const files = await Promise.all([...new Set([...stored, ...unsaved.keys()])].map(findFile));
  return files.filter((file) => file !== undefined).sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteFile(id: string): Promise<void> {
  unsaved.delete(id);
  await withDatabase(async (database) => {
    await database.delete('files', id);
    await database.delete('contents', id);
  });
}
