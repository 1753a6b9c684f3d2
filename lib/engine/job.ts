import type { Point } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import { type Rule, RULES } from '../rules/rule.ts';
import { cellOf, type CoreExports, FIXED_BYTES, setPosition } from './core.ts';

/** What every thread must know about a search. All of it has been validated. */
export interface Job {
  readonly position: Position;
  readonly rule: Rule;
  readonly exclude: readonly Point[];
  /** 0 for no variety. */
  readonly seed: number;
  /** Counts the searches since the table was cleared. */
  readonly searchNumber: number;
  /** How much of the table is in use. */
  readonly tableBytes: number;
}

/** The shared tables must already be built for the job's rule. */
export function loadJob(exports: CoreExports, job: Job): void {
  exports.selectRule(RULES.indexOf(job.rule));
  exports.placeTable(FIXED_BYTES, job.tableBytes);
  exports.setSearchNumber(job.searchNumber);
  if (job.searchNumber === 0) exports.clearHistories();
  setPosition(exports, job.position);
  for (const point of job.exclude) exports.excludeMove(cellOf(point));
}
