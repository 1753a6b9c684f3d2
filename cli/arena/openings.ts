import type { Engine } from '../../lib/engine/api.ts';
import { positionAfter } from '../../lib/rules/notation.ts';
import { type Point, pointAt } from '../../lib/rules/point.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import { type Random, randomBetween } from './random.ts';

interface OpeningRequest {
  readonly rule: Rule;
  readonly size: number;
  /** How far from even a score may be. */
  readonly tolerance: number;
  /** The searches that must each find it so, shortest first. */
  readonly judgingNodes: readonly number[];
}

const MAX_TRIES = 50;

/** A loose cluster anywhere on the board. Edges matter, since they are what makes openings fair. */
function scatterStones(size: number, random: Random): Point[] {
  const spread = randomBetween(random, 2, 4);
  const [column, row] = [0, 1].map(() => randomBetween(random, 1, size - 2));
  const near = (centre: number): number =>
    randomBetween(random, Math.max(0, centre - spread), Math.min(size - 1, centre + spread));
  const count = randomBetween(random, 1, 8);
  const points = new Set<Point>();
  while (points.size < count) points.add(pointAt(near(column), near(row)));
  return [...points];
}

/** How far from even an opening is. A longer search is made only if the shorter one finds it fair. */
async function leadIn(engine: Engine, moves: Point[], request: OpeningRequest): Promise<number> {
  const { rule, size, tolerance, judgingNodes } = request;
  const position = positionAfter(moves, size);
  let lead = 0;
  for (const nodes of judgingNodes) {
    const { lines } = await engine.search({ position, rule, limits: { nodes }, analyse: true });
    lead = Math.abs(lines[0].score);
    if (lead > tolerance) break;
  }
  return lead;
}

/** The first random opening that the engine finds fair, or failing that the fairest. */
export async function balancedOpening(
  engine: Engine,
  request: OpeningRequest,
  random: Random,
): Promise<Point[]> {
  let fairest = { moves: [] as Point[], lead: Infinity };
  for (let tries = 0; tries < MAX_TRIES && fairest.lead > request.tolerance; tries++) {
    const moves = scatterStones(request.size, random);
    const lead = await leadIn(engine, moves, request);
    if (lead < fairest.lead) fairest = { moves, lead };
  }
  return fairest.moves;
}
