import { bestFirst } from '../base/best-first.ts';
import { worthOf } from '../engine/worth.ts';
import type { Point } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import { firstEquivalent } from '../rules/symmetry.ts';
import { isAssessed, reassess, type Assessment, type Entry } from './assess.ts';
import { choicesIn, type Choice } from './candidates.ts';
import { Job, type Cost, type ToolControls, type ToolEngine, type ToolRequest } from './job.ts';
import { runRace } from './race.ts';

/** A move's worth to its player. Its twins are worth exactly the same. */
export type Grade = Choice & Assessment;

export interface GradedMove extends Grade {
  /**
   * Moves that make the same shape at another distance from the edges, and are no better.
   * Renju's opening rules count them as this move, but each has a grade of its own.
   */
  readonly alike: readonly Grade[];
}

export interface Grades extends Cost {
  /** Best first. No two make the same shape, so any of them can be offered together. */
  readonly moves: readonly GradedMove[];
  /** The sensible moves that have not been looked at yet. */
  readonly ungraded: readonly Point[];
}

export interface MoveEntry extends Entry {
  readonly choice: Choice;
}

/** Taraguchi asks for ten moves, and the next few compete for the tenth place. */
const LEADING_SHAPES = 12;

export function entryFor(choice: Choice): MoveEntry {
  return { choice, moves: [choice.move], effort: 0 };
}

export function pointsOfEntries(entries: readonly MoveEntry[]): Point[] {
  return entries.flatMap(({ choice }) => [choice.move, ...choice.twins]);
}

/** Gives each entry a name that it shares with those of the same shape. */
function shapesOf(position: Position, entries: readonly MoveEntry[]): Map<Point, Point> {
  return new Map(entries.map(({ choice: { move } }) => [move, firstEquivalent(position, move)]));
}

function mergeShapes(grades: readonly Grade[], shapes: ReadonlyMap<Point, Point>): GradedMove[] {
  const merged = new Map<Point | undefined, Grade & { alike: Grade[] }>();
  for (const grade of bestFirst(grades, worthOf)) {
    const better = merged.get(shapes.get(grade.move));
    if (better) better.alike.push(grade);
    else merged.set(shapes.get(grade.move), { ...grade, alike: [] });
  }
  return [...merged.values()];
}

/** Grades each legal move near the stones by a search of its own, with symmetric moves merged. */
export async function gradeMoves(
  engine: ToolEngine,
  request: ToolRequest,
  { signal, onProgress }: ToolControls<Grades> = {},
): Promise<Grades> {
  const job = new Job(engine, request, signal);
  const entries = (await choicesIn(job, job.position, 'near')).map(entryFor);
  const shapes = shapesOf(job.position, entries);
  const report = (): Grades => ({
    moves: mergeShapes(
      entries.filter(isAssessed).map(({ choice, assessment }) => ({ ...choice, ...assessment })),
      shapes,
    ),
    ungraded: pointsOfEntries(entries.filter((entry) => !entry.assessment)),
    ...job.cost,
  });
  await runRace(job, {
    entries,
    leaders: (LEADING_SHAPES * entries.length) / new Set(shapes.values()).size,
    meritOf: worthOf,
    async examine(entry, nodes) {
      await reassess(job, entry, nodes);
      job.report(onProgress, report);
    },
  });
  return report();
}
