import { proxy, wrap, type Remote } from 'comlink';
import type { Catalogue, Listings } from '../../../lib/records/catalogue.ts';
import { unpackGame } from '../../../lib/records/pack.ts';
import type { Outcome } from '../../../lib/records/problems.ts';
import type { FileNotes } from '../../../lib/records/read.ts';
import type { GameTree } from '../../../lib/records/tree.ts';
import type { Position } from '../../../lib/rules/position.ts';
import { contentsOf, deleteFile, listFiles, type StoredFile } from './file-store.ts';

// The stored files as games. A worker reads each on first use, and keeps it.

type Readable = Pick<StoredFile, 'id' | 'name' | 'savedAt' | 'choices'>;
type OnProgress = (share: number) => void;

let running: { catalogue: Remote<Catalogue>; failure: Promise<never> } | undefined;
const readings = new Map<string, { savedAt: number; outcome: Promise<Outcome<FileNotes>> }>();

/** Rejects if the worker cannot start or dies. The next call then starts another. */
function ask<Answer>(question: (catalogue: Remote<Catalogue>) => Promise<Answer>): Promise<Answer> {
  if (!running) {
    const worker = new Worker(new URL('./catalogue.worker.ts', import.meta.url), {
      type: 'module',
    });
    const failure = new Promise<never>((_, reject) => {
      worker.onerror = (): void => {
        worker.terminate();
        running = undefined;
        readings.clear();
        reject(new Error('The reader of records has stopped.'));
      };
    });
    running = { catalogue: wrap<Catalogue>(worker), failure };
  }
  return Promise.race([question(running.catalogue), running.failure]);
}

export function readFile(
  file: Readable,
  onProgress?: OnProgress,
  bytes?: Uint8Array,
): Promise<Outcome<FileNotes>> {
  const { id, name, savedAt, choices } = file;
  const known = readings.get(id);
  if (known?.savedAt === savedAt) return known.outcome;
  const outcome = Promise.resolve(bytes ?? contentsOf(id)).then((contents) =>
    ask<Outcome<FileNotes>>((catalogue) =>
      catalogue.add(id, contents, { ...choices, name }, onProgress && proxy(onProgress)),
    ),
  );
  readings.set(id, { savedAt, outcome });
  return outcome;
}

/** The file must have been read. */
export async function gameIn(file: Readable, index: number): Promise<GameTree | undefined> {
  const packed = await ask((catalogue) => catalogue.game(file.id, index));
  return packed && unpackGame(packed);
}

async function idsOnceRead(files: readonly Readable[]): Promise<string[]> {
  await Promise.all(files.map((file) => readFile(file)));
  return files.map(({ id }) => id);
}

export async function searchFiles(
  files: readonly Readable[],
  query: string,
  limit: number,
): Promise<Listings> {
  const ids = await idsOnceRead(files);
  return ask((catalogue) => catalogue.search(ids, query, limit));
}

/** Undefined if no file has been opened. Studies are left out: they repeat the games they began as. */
export async function exploreFiles(
  position: Position,
  limit: number,
): Promise<ReturnType<Catalogue['explore']> | undefined> {
  const ids = await idsOnceRead((await listFiles()).filter(({ kind }) => kind === 'file'));
  return ids.length > 0 ? ask((catalogue) => catalogue.explore(ids, position, limit)) : undefined;
}

export async function removeFile(id: string): Promise<void> {
  await deleteFile(id);
  if (readings.delete(id)) await ask((catalogue) => catalogue.forget(id));
}
