import type { Point } from '../../../lib/rules/point.ts';
import type { Position } from '../../../lib/rules/position.ts';
import { firstEquivalent } from '../../../lib/rules/symmetry.ts';
import type { Grade } from '../../../lib/tools/grade.ts';
import type { RatedLine } from '../../model/kept-analysis/findings.ts';

/** How many moves a list shows at first. Taraguchi asks for ten fifth moves. */
export const FEW_ROWS = 10;

/** A line as a list shows it. */
export interface Row {
  readonly line: RatedLine;
  /** The moves of the line that are proposed. The rest is what the engine expects. */
  readonly played: readonly Point[];
  readonly note?: string;
}

export function rowOf(line: RatedLine, note?: string): Row {
  return { line, played: line.moves.slice(0, 1), note };
}

/** A move and its twins, which need no line of their own. */
export function linesOfGrade({ twins, line, winRate, winIn }: Grade): RatedLine[] {
  return [line, ...twins.map((twin) => [twin])].map((moves) => ({ moves, winRate, winIn }));
}

/** The lines, in their order, grouped by the shape that their first moves make. */
export function byShape(position: Position, lines: readonly RatedLine[]): RatedLine[][] {
  const shapes = new Map<Point, RatedLine[]>();
  for (const line of lines) {
    const shape = firstEquivalent(position, line.moves[0]);
    shapes.set(shape, [...(shapes.get(shape) ?? []), line]);
  }
  return [...shapes.values()];
}
