import type { Engine, SearchReport } from '../../../lib/engine/api.ts';
import type { PlayedLine } from '../../../lib/records/positions.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { afterMove, emptyPoints, type Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import {
  isLoss,
  isWin,
  joinFindings,
  NO_FINDINGS,
  provenLine,
  rankedLines,
  surveyOf,
  withProofs,
  type Findings,
  type RatedLine,
} from '../../model/kept-analysis/findings.ts';
import type { KeptAnalysis } from '../../model/kept-analysis/kept-analysis.ts';

/** A page that was forgotten should not drain a battery. */
const LONGEST_SEARCH_MS = 10 * 60_000;

/**
 * What is known about one position, kept or new. Each position that is shown gets its own, so an
 * answer that comes late is never filed under another.
 */
export class PositionAnalysis {
  readonly position: Position;
  readonly rule: Rule;
  findings: Findings;
  /** The latest report of the search that is running. */
  report: SearchReport | undefined = $state.raw();
  /** Moves that the person has left out of the search. */
  excluded: readonly Point[] = $state.raw([]);
  /** Resolves once `findings` holds what was kept. */
  readonly recalled: Promise<void>;
  readonly #kept: KeptAnalysis;
  readonly #line: PlayedLine;

  constructor(kept: KeptAnalysis, line: PlayedLine, rule: Rule) {
    this.position = line.moves.reduce(afterMove, line.start);
    this.rule = rule;
    this.#kept = kept;
    this.#line = line;
    this.findings = $state.raw(kept.peek(this.position, rule));
    this.recalled = kept.recall(this.position, rule).then((found) => {
      this.findings = joinFindings(this.findings, found);
      // It may have been proven by way of other moves than these.
      if (provenLine(found)) void kept.keep(line, rule, found);
    });
  }

  /** The depth of the search that is shown, if that is an earlier one. */
  get keptDepth(): number | undefined {
    const { search } = this.findings;
    const isEarlier = this.excluded.length === 0 && search?.lines !== this.report?.lines;
    return isEarlier ? search?.depth : undefined;
  }

  /** The best moves. Where the kept search has too few left, the running one makes up the number. */
  bestLines(count: number): RatedLine[] {
    const { findings, excluded } = this;
    const running = this.report?.lines ?? [];
    const known =
      excluded.length > 0 ? withProofs(running, findings.proofs) : rankedLines(findings);
    const more = running.filter(({ moves }) => !known.some((line) => line.moves[0] === moves[0]));
    const lines = [...known, ...more].filter(({ moves }) => !excluded.includes(moves[0]));
    const losses = withProofs([], lines.filter(isLoss));
    return [...lines.filter((line) => !isLoss(line)), ...losses].slice(0, count);
  }

  add(found: Partial<Findings>): void {
    const added = { ...NO_FINDINGS, ...found };
    this.findings = joinFindings(added, this.findings);
    void this.#kept.keep(this.#line, this.rule, added);
  }

  toggleExcluded(point: Point): void {
    const others = this.excluded.filter((each) => each !== point);
    const isLast = others.length + 1 === emptyPoints(this.position).length;
    this.excluded = this.excluded.includes(point) || isLast ? others : [...others, point];
  }

  async search(engine: Engine, lines: number, signal: AbortSignal): Promise<void> {
    await this.recalled;
    if (signal.aborted) return;
    const { position, rule, excluded } = this;
    const refuted = this.#refuted();
    const onProgress = (report: SearchReport): void => {
      if (signal.aborted) return;
      this.report = report;
      // A search of some moves only says nothing of the position, unless one of them wins.
      if (excluded.length === 0) this.add({ search: surveyOf(report, lines), proofs: refuted });
      else if (isWin(report.lines[0])) this.add({ proofs: [report.lines[0]] });
    };
    const exclude = [...excluded, ...refuted.map(({ moves }) => moves[0])];
    const limits = { timeMs: LONGEST_SEARCH_MS };
    const request = { position, rule, limits, lines, exclude, analyse: true };
    const result = await engine.search(request, { signal, onProgress });
    // Otherwise it was cut off within a depth, where a loss may not be the last word.
    if (!this.report) onProgress(result);
  }

  /** Moves that the search can skip. If it then proves the rest lost, so is the position. */
  #refuted(): RatedLine[] {
    const { findings, excluded, position } = this;
    const refuted = findings.proofs.filter(isLoss);
    const leavesNone = refuted.length + excluded.length >= emptyPoints(position).length;
    return leavesNone || provenLine(findings) ? [] : refuted;
  }
}
