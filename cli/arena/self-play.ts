import type { Engine, PositionQuery } from '../../lib/engine/api.ts';
import { cellOf } from '../../lib/engine/core.ts';
import type { TrainedRule } from '../../lib/engine/trainer.ts';
import { wouldWin } from '../../lib/rules/five.ts';
import { positionAfter } from '../../lib/rules/notation.ts';
import type { Point } from '../../lib/rules/point.ts';
import { afterMove } from '../../lib/rules/position.ts';
import type { TrainingGame } from './game-file.ts';
import { balancedOpening } from './openings.ts';
import type { Random } from './random.ts';

export interface SelfPlaySettings {
  readonly rule: TrainedRule;
  readonly size: number;
  readonly nodes: number;
}

/** Longer games are mostly dead draws, which teach little. */
const MAX_STONES = 130;
const OPENINGS = { tolerance: 150, judgingNodes: [300] };

/** The search spends most of its time in positions that good play never reaches. */
const EXPLORATION_RATE = 0.06;

/** A move drawn from a flattened policy. */
async function exploratoryMove(
  engine: Engine,
  query: PositionQuery,
  random: Random,
): Promise<Point> {
  const priors = await engine.policy(query);
  const weights = priors.map(({ probability }) => probability ** 0.7);
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  return (priors.find((_, index) => (left -= weights[index]) <= 0) ?? priors[0]).move;
}

export async function playTrainingGame(
  engine: Engine,
  { rule, size, nodes }: SelfPlaySettings,
  random: Random,
): Promise<TrainingGame> {
  const opening = await balancedOpening(engine, { ...OPENINGS, rule, size }, random);
  const cells = opening.map(cellOf);
  const best = opening.map(() => 0);
  const scores = opening.map(() => 0);
  let position = positionAfter(opening, size);
  let isOver = false;
  while (!isOver) {
    const query = { position, rule };
    const { move, lines, nodes: spent } = await engine.search({ ...query, limits: { nodes } });
    const { score, winIn } = lines[0];
    const explores = winIn === undefined && spent >= nodes && random() < EXPLORATION_RATE;
    const played = explores ? await exploratoryMove(engine, query, random) : move;
    cells.push(cellOf(played));
    best.push(cellOf(move));
    scores.push(score);
    isOver =
      Math.abs(winIn ?? Infinity) <= 5 ||
      cells.length >= MAX_STONES ||
      wouldWin(position, rule, played, position.toMove);
    position = afterMove(position, played);
  }
  return {
    rule,
    size,
    cells: Uint16Array.from(cells),
    best: Uint16Array.from(best),
    scores: Int16Array.from(scores),
  };
}
