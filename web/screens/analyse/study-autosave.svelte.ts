import { writeSgf } from '../../../lib/records/sgf/write.ts';
import type { GameTree } from '../../../lib/records/tree.ts';
import { router } from '../../base/routes/router.svelte.ts';
import { headingOf } from '../../model/files/describe.ts';
import { findFile, saveFile } from '../../model/files/file-store.ts';
import { previewOf } from '../../model/files/import-files.ts';
import { t } from '../../model/files/messages.ts';
import type { Source } from '../../model/files/source.ts';
import { recordId } from '../../model/games/played-game.ts';

/** Saving a large library takes a while, so it may have at most this share of the time. */
const SAVING_SHARE = 0.1;

/** Keeps the analysis board in the library from its first edit. What it was opened from stays as it was. */
export class StudyAutosave {
  isKept: boolean = $state(false);
  #id: string;
  /** When this tab last read or wrote the study. */
  #savedAt: number | undefined;
  #pending: GameTree | undefined;
  #saving = Promise.resolve();
  #restMs = 0;
  readonly #name: string | undefined;
  readonly #route = router.route;

  constructor({ file }: Source) {
    const own = file?.kind === 'study' ? file : undefined;
    this.#id = own?.id ?? recordId(Date.now());
    this.#savedAt = own?.savedAt;
    this.isKept = own !== undefined;
    this.#name = file?.name;
  }

  keep(game: GameTree): void {
    const isQueued = this.#pending !== undefined;
    this.#pending = game;
    if (!isQueued) this.#saving = this.#saving.then(() => this.#save());
  }

  async #save(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, this.#restMs));
    // If another tab has changed the study, both versions are kept.
    const stored = await findFile(this.#id);
    if (stored && stored.savedAt !== this.#savedAt) this.#id = recordId(Date.now());
    const game = this.#pending;
    this.#pending = undefined;
    if (!game) return;

    const start = performance.now();
    const bytes = new TextEncoder().encode(writeSgf({ ...game, ruleIsGuess: false }));
    this.#restMs = (performance.now() - start) / SAVING_SHARE;
    const savedAt = (this.#savedAt = Math.max(Date.now(), (this.#savedAt ?? 0) + 1));
    const name = game.info.title || headingOf(game.info) || this.#name || t.study;
    const file = { id: this.#id, name, savedAt, choices: {}, games: 1, preview: previewOf(game) };
    await saveFile({ ...file, kind: 'study' }, bytes);
    if (router.route === this.#route) router.rename(`/analyse/study/${this.#id}`);
    this.isKept = true;
  }
}
