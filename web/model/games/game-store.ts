import { setAside, withDatabase } from '../../base/storage/database.ts';
import { decodeRecord, encodeRecord, type PlayedGame } from './played-game.ts';

/** The records that storage would not take. They last as long as the page does. */
const unsaved = new Map<string, PlayedGame>();
const otherTabs = new BroadcastChannel('wuzi-games');

/**
 * Stores a revision, unless another tab has already stored one with that number. The transaction
 * reads nothing, so it commits at once and survives a reload in the next instant.
 */
export async function saveRecord(record: PlayedGame): Promise<'kept' | 'conflict'> {
  const outcome = await withDatabase(async (database) => {
    const transaction = database.transaction(['games', 'revisions'], 'readwrite');
    const finished = transaction.done.then(
      () => undefined,
      (error: unknown) => error,
    );
    const claim = transaction.objectStore('revisions').add(true, [record.id, record.revision]);
    const writes = [claim, transaction.objectStore('games').put(encodeRecord(record), record.id)];
    transaction.commit();
    const [claimed] = await Promise.allSettled(writes);
    const failure = await finished;
    if (!failure) return 'kept';
    if (claimed.status === 'rejected' && claimed.reason.name === 'ConstraintError') {
      return 'conflict';
    }
    throw failure;
  });
  if (outcome) unsaved.delete(record.id);
  else unsaved.set(record.id, record);
  if (outcome === 'kept') otherTabs.postMessage(record.id);
  return outcome ?? 'kept';
}

export async function loadRecord(id: string): Promise<PlayedGame | undefined> {
  if (unsaved.has(id)) return unsaved.get(id);
  const stored = await withDatabase((database) => database.get('games', id));
  if (stored === undefined) return undefined;
  const record = decodeRecord(stored);
  if (record === 'damaged') await setAside('games', id);
  return typeof record === 'string' ? undefined : record;
}

/** The newest games that can be read, newest first, from before the game with the given id. */
export async function listRecords(
  limit: number,
  before?: string,
  matches: (record: PlayedGame) => boolean = () => true,
): Promise<PlayedGame[]> {
  const stored = (await withDatabase((database) => database.getAllKeys('games'))) ?? [];
  const ids = [...new Set([...stored, ...unsaved.keys()])].sort().reverse();
  const records: PlayedGame[] = [];
  for (const id of ids.filter((each) => before === undefined || each < before)) {
    if (records.length === limit) break;
    const record = await loadRecord(id);
    if (record && matches(record)) records.push(record);
  }
  return records;
}

export async function deleteRecord(id: string): Promise<void> {
  unsaved.delete(id);
  await withDatabase(async (database) => {
    await database.delete('games', id);
    await database.delete('revisions', IDBKeyRange.bound([id, 0], [id, Infinity]));
  });
}

/** Calls back whenever another tab changes this game, until the returned function is called. */
export function watchRecord(id: string, onChange: () => void): () => void {
  const listener = ({ data }: MessageEvent): void => {
    if (data === id) onChange();
  };
  otherTabs.addEventListener('message', listener);
  return () => otherTabs.removeEventListener('message', listener);
}
