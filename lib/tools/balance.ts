import { bestFirst } from '../base/best-first.ts';
import { EngineError } from '../engine/error.ts';
import { worthOf } from '../engine/worth.ts';
import { wouldWin } from '../rules/five.ts';
import type { Point } from '../rules/point.ts';
import { afterMove, isFull } from '../rules/position.ts';
import { isAssessed, reassess, type Assessment, type Entry } from './assess.ts';
import { choicesIn, type Choice } from './candidates.ts';
import { Job, type Cost, type ToolControls, type ToolEngine, type ToolRequest } from './job.ts';
import { GROWTH, runRace } from './race.ts';

export interface BalanceRequest extends ToolRequest {
  /** One move, the default, or a move and the other side's reply. */
  readonly stones?: 1 | 2;
  /** The win rate to aim at, for the side to move. A half by default. */
  readonly target?: number;
}

export interface Balance extends Cost {
  /** Up to five, nearest the target first. The rates are for the side that is to move now. */
  readonly choices: readonly (Assessment & { readonly moves: readonly Point[] })[];
}

const LEADERS = 5;
/** For each stone of a pair. All pairs would be tens of thousands. */
const MOST_SAMPLES = 20;
const LEAST_SAMPLES = 5;
const NODES_TO_PLAN_FOR_A_PAIR = 1000;

/**
 * Some of the choices, densest among the likeliest. An uneven position is levelled by a weak move
 * of the side that leads and a strong one of the other, so both kinds must be among them.
 */
function sample(choices: readonly Choice[], count: number): Point[] {
  const points = choices.map(({ move }) => move);
  if (points.length <= count) return points;
  const skipped = (index: number): number => (points.length - count) * (index / count) ** 3;
  return Array.from({ length: count }, (_, index) => points[index + Math.round(skipped(index))]);
}

async function singleMoves(job: Job): Promise<Point[][]> {
  return (await choicesIn(job, job.position, 'anywhere')).map(({ move }) => [move]);
}

async function pairs(job: Job): Promise<Point[][]> {
  const { position, rule } = job;
  const affordable = Math.floor(Math.sqrt(Math.max(0, job.nodesLeft) / NODES_TO_PLAN_FOR_A_PAIR));
  const count = Math.min(MOST_SAMPLES, Math.max(LEAST_SAMPLES, affordable));
  const found: Point[][] = [];
  for (const first of sample(await choicesIn(job, position, 'anywhere'), count)) {
    if (job.isOver) break;
    const after = afterMove(position, first);
    if (isFull(after) || wouldWin(position, rule, first, position.toMove)) continue;
    const replies = sample(await choicesIn(job, after, 'anywhere'), count);
    found.push(...replies.map((reply) => [first, reply]));
  }
  return found;
}

function checkAim(stones: unknown, target: unknown): void {
  if (stones !== 1 && stones !== 2)
    throw new EngineError('bad-option', `stones must be 1 or 2, not ${String(stones)}.`);
  if (typeof target !== 'number' || !(target >= 0 && target <= 1))
    throw new EngineError('bad-option', `target must be from 0 to 1, not ${String(target)}.`);
}

/** Finds the move, or the pair of moves, after which the game is most nearly even. */
export async function findBalance(
  engine: ToolEngine,
  request: BalanceRequest,
  { signal, onProgress }: ToolControls<Balance> = {},
): Promise<Balance> {
  const job = new Job(engine, request, signal);
  const { stones = 1, target = 0.5 } = request;
  checkAim(stones, target);
  const candidates = await (stones === 1 ? singleMoves(job) : pairs(job));
  const entries = candidates.map((moves): Entry => ({ moves, effort: 0 }));
  const meritOf = (assessment: Assessment): number => -Math.abs(worthOf(assessment) - target);

  function report(): Balance {
    const assessed = entries.filter(isAssessed);
    // Among hundreds of brief searches some look even by luck, so only the longest are believed.
    const longest = Math.max(0, ...assessed.map(({ effort }) => effort).filter(Number.isFinite));
    const believed = assessed.filter(({ effort }) => effort * GROWTH >= longest);
    const choices = believed.map(({ moves, assessment }) => ({ moves, ...assessment }));
    return { choices: bestFirst(choices, meritOf).slice(0, LEADERS), ...job.cost };
  }

  await runRace(job, {
    entries,
    leaders: LEADERS,
    meritOf,
    async examine(entry, nodes) {
      await reassess(job, entry, nodes);
      job.report(onProgress, report);
    },
  });
  return report();
}
