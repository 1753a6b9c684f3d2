import type { Point } from '../../../lib/rules/point.ts';
import type { RatedLine } from '../../model/kept-analysis/findings.ts';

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
