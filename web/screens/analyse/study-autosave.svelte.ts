import { Queue } from '../../../lib/base/queue.ts';
import { sleep } from '../../../lib/clock/timers.ts';
import { finalPosition } from '../../../lib/records/positions.ts';
import { writeSgf } from '../../../lib/records/sgf/write.ts';
import type { GameTree } from '../../../lib/records/tree.ts';
import { formatPosition } from '../../../lib/rules/notation.ts';
import { headingOf } from '../../model/files/describe.ts';
import { FILES, type StoredFile } from '../../model/files/file-store.ts';
import { t } from '../../model/files/messages.ts';
import { playedGameId } from '../../model/games/played-game.ts';
import type { Services } from '../../model/services.ts';

/** Saving a large library takes a while, so it may have at most this share of the time. */
const SAVING_SHARE = 0.1;

type Dependencies = Pick<Services, 'store' | 'timers'>;

/** Keeps the analysis board in the library from its first edit. What it was opened from stays as it was. */
export class StudyAutosave {
  /** The study, as this tab last read or wrote it. */
  #study = $state.raw<StoredFile>();
  #pending: GameTree | undefined;
  #restMs = 0;
  readonly #saves = new Queue();
  readonly #uses: Dependencies;
  readonly #name: string | undefined;
  readonly #onSaved: (id: string) => void;

  constructor(uses: Dependencies, opened: StoredFile | undefined, onSaved: (id: string) => void) {
    this.#uses = uses;
    this.#study = opened?.kind === 'study' ? opened : undefined;
    this.#name = opened?.name;
    this.#onSaved = onSaved;
  }

  get id(): string | undefined {
    return this.#study?.id;
  }

  get isKept(): boolean {
    return this.id !== undefined && this.#uses.store.stateOf(FILES, this.id) !== 'unsaved';
  }

  keep(game: GameTree): void {
    if (!this.#pending) void this.#saves.run(() => this.#save());
    this.#pending = game;
  }

  async #save(): Promise<void> {
    const { store, timers } = this.#uses;
    await sleep(timers, this.#restMs);
    // If another tab has changed the study, both versions are kept.
    const known = this.#study;
    const stored = known && (await store.get(FILES, known.id));
    const isOwn = known && (!stored || stored.savedAt === known.savedAt);
    const game = this.#pending;
    this.#pending = undefined;
    if (!game) return;

    const now = timers.now();
    const bytes = new TextEncoder().encode(writeSgf({ ...game, ruleIsGuess: false }));
    this.#restMs = (timers.now() - now) / SAVING_SHARE;
    const study: StoredFile = {
      id: isOwn ? known.id : playedGameId(now),
      name: game.info.title || headingOf(game.info) || this.#name || t.study,
      savedAt: Math.max(now, (known?.savedAt ?? 0) + 1),
      kind: 'study',
      choices: {},
      games: 1,
      preview: { size: game.size, rule: game.rule, position: formatPosition(finalPosition(game)) },
    };
    await store.put(FILES, study.id, study, { bytes });
    this.#study = study;
    this.#onSaved(study.id);
  }
}
