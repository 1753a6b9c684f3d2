import { Queue } from '../../../lib/base/queue.ts';
import type { Cancel } from '../../../lib/clock/timers.ts';
import { finalPosition } from '../../../lib/records/positions.ts';
import { writeSgf } from '../../../lib/records/sgf/write.ts';
import { mainPath, type GameTree } from '../../../lib/records/tree.ts';
import { formatPosition } from '../../../lib/rules/notation.ts';
import type { SaveState } from '../../base/storage/store.svelte.ts';
import { titleOfStudy } from '../../model/files/describe.ts';
import { FILES, type StoredFile } from '../../model/files/file-store.ts';
import { t } from '../../model/files/messages.ts';
import { playedGameId } from '../../model/games/played-game.ts';
import type { Services } from '../../model/services.ts';

/** Saving a large library takes a while, so it may have at most this share of the time. */
const SAVING_SHARE = 0.1;

const STONES_IN_NAME = 6;

/** For a study without a title or players, such as `Study h8 i9 j10`. */
function nameByStones(game: GameTree): string {
  const stones = mainPath(game.root).flatMap(({ move, notes }) => [
    ...(notes?.setUp?.black ?? []),
    ...(notes?.setUp?.white ?? []),
    ...(move && move !== 'pass' ? [move] : []),
  ]);
  const more = stones.length > STONES_IN_NAME ? ['…'] : [];
  return [t.study, ...stones.slice(0, STONES_IN_NAME), ...more].join(' ');
}

type Dependencies = Pick<Services, 'store' | 'timers'>;

/** Keeps the analysis board in the library from its first edit. What it was opened from stays as it was. */
export class StudyAutosave {
  /** The study, as this tab last read or wrote it. */
  #study = $state.raw<StoredFile>();
  #pending: readonly GameTree[] | undefined;
  /** How many edits are still to be saved. */
  #waiting = $state(0);
  #restMs = 0;
  #cancelRest: Cancel | undefined;
  readonly #saves = new Queue();
  readonly #uses: Dependencies;
  readonly #name: string | undefined;

  constructor(uses: Dependencies, opened: StoredFile | undefined) {
    this.#uses = uses;
    this.#study = opened?.kind === 'study' ? opened : undefined;
    // A name that was made of the stones goes on following them.
    const isMadeUp =
      this.#study && new RegExp(`^${t.study}( [a-z]\\d+| …)*$`).test(this.#study.name);
    this.#name = isMadeUp ? undefined : opened?.name;
  }

  get id(): string | undefined {
    return this.#study?.id;
  }

  /** Undefined while there is nothing to keep. */
  get state(): SaveState | undefined {
    if (this.#waiting > 0) return 'saving';
    return this.id === undefined ? undefined : this.#uses.store.stateOf(FILES, this.id);
  }

  keep(chapters: readonly GameTree[]): void {
    this.#pending = chapters;
    this.#waiting += 1;
    this.#cancelRest ??= this.#uses.timers.after(this.#restMs, () => void this.flush());
  }

  /** Saves at once. It settles once every edit so far is saved, or could not be. */
  flush(): Promise<void> {
    this.#cancelRest?.();
    this.#cancelRest = undefined;
    return this.#saves.run(() => this.#save());
  }

  async #save(): Promise<void> {
    const { store, timers } = this.#uses;
    // If another tab has changed the study, both versions are kept.
    const known = this.#study;
    const stored = known && (await store.get(FILES, known.id));
    const isOwn = known && (!stored || stored.savedAt === known.savedAt);
    const [chapters, edits] = [this.#pending, this.#waiting];
    this.#pending = undefined;
    if (!chapters) return;

    const [game] = chapters;
    const now = timers.now();
    const bytes = new TextEncoder().encode(chapters.map(writeSgf).join(''));
    this.#restMs = (timers.now() - now) / SAVING_SHARE;
    const study: StoredFile = {
      id: isOwn ? known.id : playedGameId(now),
      name: titleOfStudy(chapters) || game.info.title || this.#name || nameByStones(game),
      savedAt: Math.max(now, (known?.savedAt ?? 0) + 1),
      kind: 'study',
      choices: {},
      games: chapters.length,
      preview: { size: game.size, rule: game.rule, position: formatPosition(finalPosition(game)) },
    };
    await store.put(FILES, study.id, study, { bytes });
    this.#study = study;
    this.#waiting -= edits;
  }
}
