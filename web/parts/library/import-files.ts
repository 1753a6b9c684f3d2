import { fnv1a } from '../../../lib/base/hash.ts';
import { questionOf } from '../../../lib/lessons/question.ts';
import { MAX_FILE_BYTES } from '../../../lib/records/limits.ts';
import { LESSON_ROUTE, LINK_ROUTE } from '../../../lib/records/link.ts';
import type { Outcome } from '../../../lib/records/problems.ts';
import { formatPosition } from '../../../lib/rules/notation.ts';
import { addressOf } from '../../base/routes/routes.ts';
import { headingOf } from '../../model/files/describe.ts';
import { explainProblem } from '../../model/files/explain.ts';
import { addressOfFile, FILES, type StoredFile } from '../../model/files/file-store.ts';
import { isForPupil } from '../../model/files/hand-out.ts';
import { t } from '../../model/files/messages.ts';
import type { Services } from '../../model/services.ts';
import { useCatalogue } from './catalogue.ts';
import type { ImportStatus } from './import-status.svelte.ts';

/** Named by its content, so that a file opened twice is kept, and counted, once. */
function idOf(bytes: Uint8Array): string {
  return `${bytes.length.toString(36)}-${fnv1a(bytes).toString(36)}`;
}

/** Reads a file with these choices and, if it can be read, stores it. */
export async function keepFile(
  services: Services,
  described: Pick<StoredFile, 'id' | 'name' | 'choices'>,
  bytes: Uint8Array,
  onProgress?: (share: number) => void,
): Promise<Outcome<StoredFile>> {
  const catalogue = useCatalogue(services);
  const readable = { ...described, savedAt: services.timers.now() };
  const read = await catalogue.read(readable, onProgress, bytes);
  if (!read.ok) return read;
  const { total, problems, first } = await catalogue.search([readable], '', 1);
  const [{ info }] = first;
  // A lesson's last position would give its answer away.
  const lesson = isForPupil(info) ? await catalogue.game(readable, 0) : undefined;
  const { rule, position } = lesson ? questionOf(lesson) : first[0];
  const name = info.study || (described.name === t.pasted && headingOf(info)) || described.name;
  const preview = { size: position.size, rule, position: formatPosition(position) };
  const file: StoredFile = {
    ...readable,
    name,
    kind: lesson ? 'lesson' : 'file',
    games: total,
    areProblems: problems === total,
    preview,
  };
  await services.store.put(FILES, file.id, file, { bytes });
  return { ok: true, value: file };
}

async function importOne(
  services: Services,
  status: ImportStatus,
  source: File,
): Promise<Outcome<StoredFile>> {
  const { name, size } = source;
  if (size > MAX_FILE_BYTES) return { ok: false, error: { code: 'too-large' } };
  status.current = { name, share: 0 };
  const bytes = new Uint8Array(await source.arrayBuffer());
  const id = idOf(bytes);
  const choices = (await services.store.get(FILES, id))?.choices ?? {};
  return keepFile(services, { id, name, choices }, bytes, (share) => {
    if (status.current?.name === name) status.current = { name, share };
  });
}

/** Text is what was pasted. The screen changes only if everything could be read. */
export async function importAll(
  services: Services,
  status: ImportStatus,
  source: readonly File[] | string,
): Promise<void> {
  for (const [screen, route] of [
    ['lesson', LESSON_ROUTE],
    ['analyse', LINK_ROUTE],
  ] as const) {
    const link = typeof source === 'string' && source.split(`#${route}`).at(1)?.split(/\s/, 1)[0];
    if (link) return services.router.go(addressOf(screen, `link/${link}`));
  }
  // The byte order mark says that the text is UTF-8, so that its charset is no guess.
  const files = typeof source === 'string' ? [new File(['\ufeff', source], t.pasted)] : source;
  const opened: StoredFile[] = [];
  const failures = [];
  for (const file of files) {
    const outcome = await importOne(services, status, file).catch(() => undefined);
    const reason = outcome && !outcome.ok ? explainProblem(outcome.error) : t.readFailed;
    if (outcome?.ok) opened.push(outcome.value);
    else failures.push({ name: file.name, reason });
  }
  status.current = undefined;
  status.failures = failures;

  if (failures.length === 0 && opened.length > 0)
    services.router.go(opened.length > 1 ? addressOf('games') : addressOfFile(opened[0]));
}
