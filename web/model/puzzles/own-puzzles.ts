import * as v from 'valibot';
import { SOLVE_MODES, type SolveMode } from '../../../lib/engine/api.ts';
import { puzzleId } from '../../../lib/puzzles/identity.ts';
import type { Answers, Puzzle } from '../../../lib/puzzles/puzzle.ts';
import { isTheme } from '../../../lib/puzzles/themes.ts';
import type { Judgement } from '../../../lib/review/judge-move.ts';
import { lessonOf } from '../../../lib/review/reason.ts';
import { judgementSchema } from '../../../lib/review/schema.ts';
import { formatPosition, parsePosition } from '../../../lib/rules/notation.ts';
import { isOnBoard, type Point } from '../../../lib/rules/point.ts';
import { MAX_SIZE, type Position } from '../../../lib/rules/position.ts';
import { RULES, type Rule } from '../../../lib/rules/rule.ts';
import { tableKind, type ValueKind } from '../../base/storage/kind.ts';
import type { Store } from '../../base/storage/store.svelte.ts';

/** A position in which the person went wrong, or a problem that they made. */
interface OwnPuzzle {
  readonly position: Position;
  readonly rule: Rule;
  readonly gameId?: string;
  /** A problem has these two, and no game. */
  readonly title?: string;
  readonly answers?: Answers;
  /** The review's judgement of the move. Without it, the puzzle is to find a forced win. */
  readonly error?: Judgement;
  readonly mode?: SolveMode;
}

const pointsSchema = v.array(v.custom<Point>((point) => isOnBoard(point, MAX_SIZE)));
const rowSchema = v.object({
  position: v.string(),
  size: v.number(),
  rule: v.picklist(RULES),
  mode: v.optional(v.picklist(SOLVE_MODES)),
  gameId: v.optional(v.string()),
  title: v.optional(v.string()),
  answers: v.optional(v.object({ right: pointsSchema, line: pointsSchema })),
  error: v.optional(judgementSchema),
});

/** By id, oldest first. */
export const OWN_PUZZLES: ValueKind<Record<string, v.InferOutput<typeof rowSchema>>> = {
  ...tableKind('own-puzzles', rowSchema),
  // Version 1 held only missed wins, and version 2 no problems. Their rows are still good, but their
  // readers would refuse the rest.
  migrations: [(record): object => record, (record): object => record],
};

export function ownPuzzleId(position: Position, rule: Rule): string {
  return `own-${puzzleId(position, rule)}`;
}

/** Keeps each as a puzzle. A position that is already kept is left as it is. */
export async function addOwnPuzzles(store: Store, puzzles: readonly OwnPuzzle[]): Promise<void> {
  if (puzzles.length === 0) return;
  const rows = puzzles.map(({ position, ...rest }) => [
    ownPuzzleId(position, rest.rule),
    { position: formatPosition(position), size: position.size, ...rest },
  ]);
  await store
    .value(OWN_PUZZLES)
    .update((kept) => OWN_PUZZLES.merge(kept, Object.fromEntries(rows)));
}

export function ownPuzzle(store: Store, id: string): Puzzle | undefined {
  const rows = store.value(OWN_PUZZLES).current;
  if (!Object.hasOwn(rows, id)) return undefined;
  const { position, size, rule, error, title, answers } = rows[id];
  const parsed = parsePosition(position, size);
  if (!parsed.ok) return undefined;
  // A move that passed over a five may still win, and the judge of wins would take it again.
  const isMissedWin = !error || (error.missed !== undefined && error.winRate < 1);
  const lesson = error?.reason && lessonOf(error.reason);
  const themes = isTheme(lesson) ? [lesson] : [];
  const goal = isMissedWin ? 'win' : 'improve';
  return { id, rule, position: parsed.value, goal, error, themes, title, answers };
}

/** The latest game's first, and each game's in the order of its moves. */
export function ownPuzzleIds(store: Store): string[] {
  const rows = Object.entries(store.value(OWN_PUZZLES).current);
  const games = [...new Set(rows.map(([, { gameId }]) => gameId))];
  return rows
    .sort(([, a], [, b]) => games.indexOf(b.gameId) - games.indexOf(a.gameId))
    .map(([id]) => id);
}
