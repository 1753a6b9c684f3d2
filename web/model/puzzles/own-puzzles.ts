import * as v from 'valibot';
import { SOLVE_MODES, type SolveMode } from '../../../lib/engine/api.ts';
import { puzzleId } from '../../../lib/puzzles/identity.ts';
import { formatPosition } from '../../../lib/rules/notation.ts';
import type { Position } from '../../../lib/rules/position.ts';
import { RULES, type Rule } from '../../../lib/rules/rule.ts';
import { StoredValue } from '../../base/storage/stored-value.svelte.ts';

/** A position in which the person had a forced win, and played something else. */
interface MissedWin {
  readonly position: Position;
  readonly rule: Rule;
  readonly mode: SolveMode;
  readonly gameId: string;
}

const recordSchema = v.object({
  position: v.string(),
  size: v.number(),
  rule: v.picklist(RULES),
  mode: v.picklist(SOLVE_MODES),
  gameId: v.string(),
});

/** By id, oldest first. */
export const ownRecords = new StoredValue('own-puzzles', v.record(v.string(), recordSchema), {});

/** Keeps each as a puzzle. A position that is already kept is left as it is. */
export async function addOwnPuzzles(missed: readonly MissedWin[]): Promise<void> {
  if (missed.length === 0) return;
  await ownRecords.update((kept) => {
    const records = { ...kept };
    for (const { position, rule, mode, gameId } of missed) {
      const record = {
        position: formatPosition(position),
        size: position.size,
        rule,
        mode,
        gameId,
      };
      records[`own-${puzzleId(position, rule)}`] ??= record;
    }
    return records;
  });
}
