import type { Restored } from '../../base/storage/backup.ts';
import { t } from './messages.ts';

/** A sentence for each thing that a restore did. */
export function describeRestore(restored: Restored): string[] {
  const count = (fate: Restored[number]['fate'], table?: Restored[number]['table']): number =>
    restored.filter((each) => each.fate === fate && each.table === (table ?? each.table)).length;
  const counts = {
    games: count('added', 'games'),
    files: count('added', 'files'),
    updated: count('joined', 'games') + count('joined', 'files'),
    copied: count('copied'),
    values: count('added', 'values') + count('joined', 'values'),
    newer: count('newer'),
    damaged: count('damaged'),
  };
  const done = (Object.keys(counts) as (keyof typeof counts)[]).filter((key) => counts[key] > 0);
  return done.length > 0 ? done.map((key) => t.restored[key](counts[key])) : [t.nothingNew];
}
