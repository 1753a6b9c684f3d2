import { proxy, wrap, type Remote } from 'comlink';
import { Queue } from '../../../lib/base/queue.ts';
import type {
  Explored,
  ExploreOptions,
  Listing,
  Listings,
} from '../../../lib/records/catalogue.ts';
import { packGame, unpackGame, type PackedGame } from '../../../lib/records/pack.ts';
import type { Outcome } from '../../../lib/records/problems.ts';
import type { FileNotes } from '../../../lib/records/read.ts';
import type { GameTree } from '../../../lib/records/tree.ts';
import type { WriteFormat } from '../../../lib/records/write-formats.ts';
import type { Written } from '../../../lib/records/write.ts';
import type { Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import type { GamePath } from '../../base/routes/routes.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import { PLAYED_GAMES } from '../games/game-store.ts';
import type { Reader } from './catalogue.worker.ts';
import { FILES, listFiles, type StoredFile } from './file-store.ts';
import { treeOfPlayed } from './played-tree.ts';

type Readable = Pick<StoredFile, 'id' | 'name' | 'savedAt' | 'choices'>;
type OnProgress = (share: number) => void;

/** Each is replayed under the referee as it is loaded, so the explorer takes only the latest. */
const MOST_PLAYED_GAMES = 300;
/** In the catalogue, a game played here goes by its path. */
const PLAYED = 'game/';

export function pathOfListing({ file, index }: Listing): GamePath {
  return file.startsWith(PLAYED) ? (file as GamePath) : `file/${file}/${index + 1}`;
}

/** The stored files as games. A worker reads each on first use, and keeps it. */
export class CatalogueClient {
  #running: { catalogue: Remote<Reader>; failure: Promise<never> } | undefined;
  readonly #readings = new Map<string, { savedAt: number; outcome: Promise<Outcome<FileNotes>> }>();
  /** The finished games that the worker has. */
  readonly #played = new Set<string>();
  /** Their first moves were given, so they would count a line once for every time it is rehearsed. */
  readonly #practice = new Set<string>();
  readonly #handOvers = new Queue();
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  read(file: Readable, onProgress?: OnProgress, bytes?: Uint8Array): Promise<Outcome<FileNotes>> {
    const { id, name, savedAt, choices } = file;
    const known = this.#readings.get(id);
    if (known?.savedAt === savedAt) return known.outcome;
    const outcome = Promise.resolve(bytes ?? this.#store.bytes(FILES, id)).then((contents) =>
      this.#ask<Outcome<FileNotes>>((catalogue) =>
        catalogue.read(id, contents, { ...choices, name }, onProgress && proxy(onProgress)),
      ),
    );
    this.#readings.set(id, { savedAt, outcome });
    return outcome;
  }

  /** The file must have been read. */
  async game(file: Readable, index: number): Promise<GameTree | undefined> {
    const packed = await this.#ask((catalogue) => catalogue.game(file.id, index));
    return packed && unpackGame(packed);
  }

  async link(code: string): Promise<Outcome<GameTree[]>> {
    const read = await this.#ask<Outcome<PackedGame[]>>((catalogue) => catalogue.link(code));
    return read.ok ? { ok: true, value: read.value.map(unpackGame) } : read;
  }

  write(games: readonly GameTree[], format: WriteFormat): Promise<Outcome<Written>> {
    return this.#ask<Outcome<Written>>((catalogue) => catalogue.write(games.map(packGame), format));
  }

  async search(files: readonly Readable[], query: string, limit: number): Promise<Listings> {
    const ids = await this.#idsOnceRead(files);
    return this.#ask((catalogue) => catalogue.search(ids, query, limit));
  }

  /** Looks through the games played here, the files and the studies. Undefined if there are none. */
  async explore(
    position: Position,
    rule: Rule,
    options: ExploreOptions,
  ): Promise<Explored | undefined> {
    const stored = await listFiles(this.#store);
    const [played, files, studies] = await Promise.all([
      this.#handOvers.run(() => this.#handOverPlayedGames()),
      this.#idsOnceRead(stored.filter(({ kind }) => kind === 'file')),
      this.#idsOnceRead(stored.filter(({ kind }) => kind === 'study')),
    ]);
    if (played.length + files.length + studies.length === 0) return undefined;
    return this.#ask((catalogue) =>
      catalogue.explore([...played, ...files], position, rule, { ...options, studies }),
    );
  }

  async remove(id: string): Promise<void> {
    await this.#store.delete(FILES, id);
    if (this.#readings.delete(id)) await this.#ask((catalogue) => catalogue.forget(id));
  }

  /** The names of the finished games, newest first. One that is finished never changes. */
  async #handOverPlayedGames(): Promise<string[]> {
    const ids = (await this.#store.ids(PLAYED_GAMES)).slice(-MOST_PLAYED_GAMES).reverse();
    for (const id of ids.filter((each) => !this.#played.has(each) && !this.#practice.has(each))) {
      const played = await this.#store.get(PLAYED_GAMES, id);
      if (played?.practice) this.#practice.add(id);
      if (!played?.game.result || played.practice) continue;
      await this.#ask((catalogue) =>
        catalogue.addGame(PLAYED + id, packGame(treeOfPlayed(played))),
      );
      this.#played.add(id);
    }
    return ids.filter((id) => this.#played.has(id)).map((id) => PLAYED + id);
  }

  async #idsOnceRead(files: readonly Readable[]): Promise<string[]> {
    await Promise.all(files.map((file) => this.read(file)));
    return files.map(({ id }) => id);
  }

  /** Rejects if the worker cannot start or dies. The next call then starts another. */
  #ask<Answer>(question: (catalogue: Remote<Reader>) => Promise<Answer>): Promise<Answer> {
    if (!this.#running) {
      const worker = new Worker(new URL('./catalogue.worker.ts', import.meta.url), {
        type: 'module',
      });
      const failure = new Promise<never>((_, reject) => {
        worker.onerror = (): void => {
          worker.terminate();
          this.#running = undefined;
          this.#readings.clear();
          this.#played.clear();
          reject(new Error('The reader of records has stopped.'));
        };
      });
      this.#running = { catalogue: wrap<Reader>(worker), failure };
    }
    return Promise.race([question(this.#running.catalogue), this.#running.failure]);
  }
}
