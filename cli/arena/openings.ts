import type { Book } from '../../lib/book/book.ts';
import type { Engine } from '../../lib/engine/api.ts';
import { positionAfter } from '../../lib/rules/notation.ts';
import { NAMED_OPENINGS } from '../../lib/rules/opening-names.ts';
import { centreOf, coordinatesOf, type Point, pointAt } from '../../lib/rules/point.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import { pickOne, pickWeighted, type Random, randomBetween } from './random.ts';

/** Who makes up an opening, and for which game. */
export interface Table {
  readonly engine: Engine;
  readonly rule: Rule;
  readonly size: number;
  readonly random: Random;
  /** Gives some of the openings. */
  readonly book?: Book;
}

export type OpeningMaker = (table: Table) => Point[] | Promise<Point[]>;

interface Fairness {
  /** How far from even a score may be. */
  readonly tolerance: number;
  /** The searches that must each find it so, shortest first. */
  readonly judgingNodes: readonly number[];
}

const MAX_TRIES = 50;

function pointNear(centre: Point, spread: number, { size, random }: Table): Point {
  const { column, row } = coordinatesOf(centre);
  const near = (at: number): number =>
    randomBetween(random, Math.max(0, at - spread), Math.min(size - 1, at + spread));
  return pointAt(near(column), near(row));
}

function scatter(centre: Point, spread: number, count: number, table: Table): Point[] {
  const points = new Set<Point>();
  while (points.size < count) points.add(pointNear(centre, spread, table));
  return [...points];
}

function anywhere({ size, random }: Table): Point {
  return pointAt(randomBetween(random, 1, size - 2), randomBetween(random, 1, size - 2));
}

/** A move drawn from the policy. The lower `sharpness`, the more often it is an unlikely one. */
export async function plausibleMove(
  moves: readonly Point[],
  sharpness: number,
  { engine, rule, size, random }: Table,
): Promise<Point> {
  const priors = await engine.policy({ position: positionAfter(moves, size), rule });
  return pickWeighted(priors, ({ probability }) => probability ** sharpness, random).move;
}

async function withPlausibleMoves(start: Point[], most: number, table: Table): Promise<Point[]> {
  const moves = [...start];
  for (let left = randomBetween(table.random, 0, most); left > 0; left--) {
    moves.push(await plausibleMove(moves, 0.5, table));
  }
  return moves;
}

/** A loose cluster anywhere on the board. Edges matter, since they are what makes openings fair. */
export const cluster: OpeningMaker = (table) => {
  const { random } = table;
  return scatter(anywhere(table), randomBetween(random, 2, 4), randomBetween(random, 1, 8), table);
};

/** Three stones, near or far apart, and half the time the two more that Swap2 allows. */
const swap2: OpeningMaker = (table) =>
  scatter(anywhere(table), randomBetween(table.random, 1, 7), pickOne([3, 5], table.random), table);

const fromCentre: OpeningMaker = (table) => {
  const centre = centreOf(table.size);
  const others = scatter(centre, 3, randomBetween(table.random, 0, 4), table);
  return withPlausibleMoves([...new Set([centre, ...others])], 4, table);
};

/** One of the 26, any fourth move within two points of a stone, and often a fifth or more. */
const namedOpening: OpeningMaker = (table) => {
  const moves = new Set(pickOne(NAMED_OPENINGS, table.random).moves);
  while (moves.size < 4) moves.add(pointNear(pickOne([...moves], table.random), 2, table));
  return withPlausibleMoves([...moves], 3, table);
};

/** A few moves through the book, or one of its Swap2 openings. Nearly even moves are the likeliest. */
const fromBook: OpeningMaker = (table) => {
  const { book, rule, size, random } = table;
  const fair = rule === 'renju' ? [] : (book?.fairOpenings(rule) ?? []);
  const moves = fair.length > 0 && random() < 0.7 ? [...pickOne(fair, random)] : [];
  for (const length = randomBetween(random, 5, 9); moves.length < length;) {
    const known = book?.moves({ position: positionAfter(moves, size), rule }) ?? [];
    const open = known.filter(({ winIn }) => winIn === undefined);
    if (open.length === 0) break;
    moves.push(pickWeighted(open, ({ winRate }) => (winRate * (1 - winRate)) ** 3, random).move);
  }
  return moves.length > 0 ? moves : cluster(table);
};

/** The kinds of opening that people play under a rule, each as often as it is listed. */
export function realOpenings({ rule, size, book }: Table): OpeningMaker[] {
  if (size !== 15) return [cluster, cluster, swap2, fromCentre];
  const known = book ? fromBook : namedOpening;
  return rule === 'renju'
    ? [cluster, cluster, cluster, fromCentre, namedOpening, namedOpening, known, known, known]
    : [cluster, cluster, cluster, cluster, swap2, swap2, fromCentre, namedOpening, known];
}

/** How far from even an opening is. A longer search is made only if the shorter one finds it fair. */
async function leadIn(moves: Point[], fairness: Fairness, table: Table): Promise<number> {
  const { engine, rule, size } = table;
  const position = positionAfter(moves, size);
  let lead = 0;
  for (const nodes of fairness.judgingNodes) {
    const { lines } = await engine.search({ position, rule, limits: { nodes }, analyse: true });
    lead = Math.abs(lines[0].score);
    if (lead > fairness.tolerance) break;
  }
  return lead;
}

/** The first opening that the engine finds fair enough, or failing that the fairest. */
export async function fairOpening(
  make: OpeningMaker,
  fairness: Fairness,
  table: Table,
): Promise<Point[]> {
  let fairest = { moves: [] as Point[], lead: Infinity };
  for (let tries = 0; tries < MAX_TRIES && fairest.lead > fairness.tolerance; tries++) {
    const moves = await make(table);
    const lead = await leadIn(moves, fairness, table);
    if (lead < fairest.lead) fairest = { moves, lead };
  }
  return fairest.moves;
}
