import * as v from 'valibot';
import { SOLVE_MODES, type SolveMode } from '../../../lib/engine/api.ts';
import { puzzleId } from '../../../lib/puzzles/identity.ts';
import { formatPosition } from '../../../lib/rules/notation.ts';
import type { Position } from '../../../lib/rules/position.ts';
import { RULES, type Rule } from '../../../lib/rules/rule.ts';
import { tableKind } from '../../base/storage/kind.ts';
import type { Store } from '../../base/storage/store.svelte.ts';

/** A position in which the person had a forced win, and played something else. */
interface MissedWin {
  readonly position: Position;
  readonly rule: Rule;
  readonly mode: SolveMode;
  readonly gameId: string;
}

const rowSchema = v.object({
  position: v.string(),
  size: v.number(),
  rule: v.picklist(RULES),
  mode: v.picklist(SOLVE_MODES),
  gameId: v.string(),
});

/** By id, oldest first. */
export const OWN_PUZZLES = tableKind('own-puzzles', rowSchema);

/** Keeps each as a puzzle. A position that is already kept is left as it is. */
export async function addOwnPuzzles(store: Store, missed: readonly MissedWin[]): Promise<void> {
  if (missed.length === 0) return;
  const rows = missed.map(({ position, ...rest }) => [
    `own-${puzzleId(position, rest.rule)}`,
    { position: formatPosition(position), size: position.size, ...rest },
  ]);
  await store
    .value(OWN_PUZZLES)
    .update((kept) => OWN_PUZZLES.merge(kept, Object.fromEntries(rows)));
}
