import * as v from 'valibot';
import { RULES } from '../../../lib/rules/rule.ts';
import { addressOf, type Address } from '../../base/routes/routes.ts';
import type { Kind } from '../../base/storage/kind.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import { t } from './messages.ts';

const schema = v.object({
  id: v.string(),
  name: v.string(),
  savedAt: v.number(),
  /**
   * A study is the analysis board's own SGF. A file is kept byte for byte as it was opened.
   * So is a lesson, which is a file that a coach made for a pupil.
   */
  kind: v.picklist(['file', 'study', 'lesson']),
  /** What the person chose where the file does not say. */
  choices: v.object({
    size: v.optional(v.number()),
    rule: v.optional(v.picklist(RULES)),
    charset: v.optional(v.string()),
  }),
  games: v.number(),
  /** Whether every one of its games is a problem. */
  areProblems: v.optional(v.boolean()),
  /** The end of the first game, in set-up notation. */
  preview: v.object({ size: v.number(), rule: v.picklist(RULES), position: v.string() }),
});

export type StoredFile = v.InferOutput<typeof schema>;

const hasChoices = ({ choices }: StoredFile): boolean => Object.keys(choices).length > 0;

export const FILES: Kind<StoredFile> = {
  name: 'files',
  schema,
  // Version 1 had no lessons, and would save a study's first chapter in place of them all.
  migrations: [(record): object => record],
  hasBytes: true,
  isWork: () => true,
  merge: (kept, restored) => (hasChoices(restored) && !hasChoices(kept) ? restored : kept),
};

/** The newest first. */
export async function listFiles(store: Store): Promise<StoredFile[]> {
  const files = await Promise.all((await store.ids(FILES)).map((id) => store.get(FILES, id)));
  return files.filter((file) => file !== undefined).sort((a, b) => b.savedAt - a.savedAt);
}

export function countContents({ games, areProblems }: StoredFile): string {
  return areProblems ? t.problems(games) : t.games(games);
}

export function addressOfFile({ id, kind, games }: StoredFile): Address {
  if (kind === 'lesson') return addressOf('lesson', `study/${id}`);
  if (kind === 'study') return addressOf('analyse', `study/${id}`);
  return games === 1 ? addressOf('analyse', `file/${id}/1`) : addressOf('file', id);
}
