import { MAX_FILE_BYTES } from '../../../lib/records/limits.ts';
import { LINK_ROUTE } from '../../../lib/records/link.ts';
import { finalPosition } from '../../../lib/records/positions.ts';
import type { Outcome } from '../../../lib/records/problems.ts';
import type { GameTree } from '../../../lib/records/tree.ts';
import { formatPosition } from '../../../lib/rules/notation.ts';
import { router } from '../../base/routes/router.svelte.ts';
import { readFile, searchFiles } from './catalogue-client.ts';
import { headingOf } from './describe.ts';
import { explainProblem } from './explain.ts';
import { findFile, saveFile, type StoredFile } from './file-store.ts';
import { opening } from './import-status.svelte.ts';
import { t } from './messages.ts';

/** Named by its content, so that a file opened twice is kept, and counted, once. */
function idOf(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return `${bytes.length.toString(36)}-${(hash >>> 0).toString(36)}`;
}

export function previewOf(game: GameTree): StoredFile['preview'] {
  return { size: game.size, rule: game.rule, position: formatPosition(finalPosition(game)) };
}

export function pathOf({ id, kind, games }: StoredFile): string {
  if (kind === 'study') return `/analyse/study/${id}`;
  return games === 1 ? `/analyse/file/${id}/1` : `/file/${id}`;
}

/** Reads a file with these choices and, if it can be read, stores it. */
export async function keepFile(
  described: Pick<StoredFile, 'id' | 'name' | 'choices'>,
  bytes: Uint8Array,
  onProgress?: (share: number) => void,
): Promise<Outcome<StoredFile>> {
  const readable = { ...described, savedAt: Date.now() };
  const read = await readFile(readable, onProgress, bytes);
  if (!read.ok) return read;
  const { total, first } = await searchFiles([readable], '', 1);
  const [{ rule, position, info }] = first;
  const name = (described.name === t.pasted && headingOf(info)) || described.name;
  const preview = { size: position.size, rule, position: formatPosition(position) };
  const file: StoredFile = { ...readable, name, kind: 'file', games: total, preview };
  await saveFile(file, bytes);
  return { ok: true, value: file };
}

async function openOne(source: File): Promise<Outcome<StoredFile>> {
  const { name, size } = source;
  if (size > MAX_FILE_BYTES) return { ok: false, error: { code: 'too-large' } };
  opening.current = { name, share: 0 };
  const bytes = new Uint8Array(await source.arrayBuffer());
  const id = idOf(bytes);
  const choices = (await findFile(id))?.choices ?? {};
  return keepFile({ id, name, choices }, bytes, (share) => {
    if (opening.current?.name === name) opening.current = { name, share };
  });
}

/** Text is what was pasted. The screen changes only if everything could be read. */
export async function openAll(source: readonly File[] | string): Promise<void> {
  const link = typeof source === 'string' ? source.trim().split(`#${LINK_ROUTE}`).at(1) : undefined;
  if (link) return router.go(LINK_ROUTE + link);
  // The mark says that the text is UTF-8, so that its charset is no guess.
  const files = typeof source === 'string' ? [new File(['\ufeff', source], t.pasted)] : source;
  const opened: StoredFile[] = [];
  const failures = [];
  for (const file of files) {
    const outcome = await openOne(file).catch(() => undefined);
    if (outcome?.ok) opened.push(outcome.value);
    else
      failures.push({
        name: file.name,
        reason: outcome ? explainProblem(outcome.error) : t.readFailed,
      });
  }
  opening.current = undefined;
  opening.failures = failures;
  opening.opened += opened.length;
  if (failures.length === 0 && opened.length > 0)
    router.go(opened.length > 1 ? '/games' : pathOf(opened[0]));
}
