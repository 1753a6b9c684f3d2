import type { Line, SearchReport } from '../../lib/engine/api.ts';
import type { Point } from '../../lib/rules/point.ts';
import { transformPoint } from '../../lib/rules/symmetry.ts';
import type { Assessment } from '../../lib/tools/assess.ts';
import type { Defences } from '../../lib/tools/defences.ts';
import type { Info } from './info.ts';
import { formatWireMove } from './wire.ts';

interface Candidate {
  readonly line: readonly Point[];
  readonly winIn?: number;
  readonly twins?: readonly Point[];
}

/** Hundreds of moves may be left unrefuted, and would bury the few that matter. */
const MOST_SHOWN = 32;

function formatProof(winIn: number): string {
  return `${winIn > 0 ? '+' : '-'}M${Math.abs(winIn)}`;
}

function formatScore({ score, winIn }: Line): string {
  return winIn === undefined ? String(score) : formatProof(winIn);
}

const formatRate = (winRate: number): string => `winrate ${(100 * winRate).toFixed(1)}%`;

/** The messages of one search. Scripts read these, so the fields keep their order. */
export class Reporter {
  readonly #size: number;
  readonly #info: Info;
  readonly #signal: AbortSignal;
  readonly #say: (line: string) => void;
  readonly #markedLost = new Set<Point>();
  #lastDrawing = '';

  constructor(size: number, info: Info, signal: AbortSignal, say: (line: string) => void) {
    this.#size = size;
    this.#info = info;
    this.#signal = signal;
    this.#say = (text) => say(`MESSAGE ${text}`);
  }

  search({ depth, nodes, ms, lines }: SearchReport): void {
    const candidates = lines.map(({ moves, winIn }) => ({ line: moves, winIn }));
    this.draw(candidates, [], lines[0].score);
    for (const [index, line] of lines.entries()) {
      const rank = lines.length > 1 ? ` rank ${index + 1}` : '';
      const verdict = `score ${formatScore(line)} ${formatRate(line.winRate)}`;
      const effort = `nodes ${nodes} time ${Math.round(ms)}`;
      this.#say(`depth ${depth}${rank} ${verdict} ${effort} line ${this.#names(line.moves)}`);
    }
  }

  /** The last word of a tool. */
  list(assessments: readonly Assessment[]): void {
    for (const [index, { depth, winRate, winIn, line }] of assessments.entries()) {
      const verdict = `${winIn ? `score ${formatProof(winIn)} ` : ''}${formatRate(winRate)}`;
      this.#say(`depth ${depth} rank ${index + 1} ${verdict} line ${this.#names(line)}`);
    }
  }

  defences({ threat, defences, losing, ungraded }: Defences): void {
    if (threat.result === 'win') this.#say(`threat ${this.#names(threat.line)}`);
    this.list(defences.slice(0, MOST_SHOWN));
    const left = defences.reduce((sum, { twins }) => sum + 1 + twins.length, 0);
    this.#say(`unrefuted ${left} losing ${losing.length} unsearched ${ungraded.length}`);
  }

  /** Marks the candidates on Yixin-Board's own board. The first is the best. */
  draw(candidates: readonly Candidate[], losing: readonly Point[] = [], score?: number): void {
    // A stop follows an undo, and the marks would then land on another position.
    if (!this.#info.showsLiveAnalysis || this.#signal.aborted) return;
    const show = (text: string): void => this.#say(`REALTIME ${text}`);
    const wire = (point: Point): string => formatWireMove(point, this.#size);
    const pointsOf = ({ line, twins = [] }: Candidate): Point[] => [line[0], ...twins];

    const refuted = candidates.filter(({ winIn = 0 }) => winIn < 0).flatMap(pointsOf);
    for (const point of [...losing, ...refuted]) {
      if (!this.#markedLost.has(point)) show(`LOSE ${wire(point)}`);
      this.#markedLost.add(point);
    }
    const best = candidates.at(0);
    if (!best) return;
    if (score !== undefined) show(`VAL ${score}`);
    const [first, ...others] = candidates.slice(0, MOST_SHOWN).flatMap(pointsOf).map(wire);
    // POS marks a move as being searched and DONE as searched. BEST comes last, since it repaints.
    const marks = [...new Set(others)].sort().flatMap((point) => [`POS ${point}`, `DONE ${point}`]);
    const drawing = ['REFRESH', ...marks, `BEST ${first}`];
    show(`PV ${this.#names(best.line)}`);
    if (drawing.join() !== this.#lastDrawing) drawing.forEach(show);
    this.#lastDrawing = drawing.join();
  }

  /** Yixin-Board sends row,column, so its board is the mirror image of Wuzi's. */
  #names(points: readonly Point[]): string {
    const symmetry = this.#info.isYixinBoard ? 'anti-diagonal' : 'identity';
    return points.map((point) => transformPoint(point, symmetry, this.#size)).join(' ');
  }
}
