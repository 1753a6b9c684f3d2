import { FAIR_SCORE, isFair } from '../../lib/book/book.ts';
import { BOOK_SIZE, type Cell, cellOf, POINTS } from '../../lib/book/line.ts';
import type { Tree } from '../../lib/book/tree.ts';
import { coordinatesOf, distanceBetween } from '../../lib/rules/point.ts';
import { pickOne, type Random, randomBetween, randomStream } from '../arena/random.ts';
import { type Analyst, type Job, LEAF_NODES } from './analyst.ts';

const WANTED = 300;
const TRIES_PER_ROUND = 500;

/** Most random openings are plainly lopsided, so each search is made only if the last was passed. */
const SIEVES = [
  { nodes: 1500, mostLead: 70 },
  { nodes: 10_000, mostLead: 40 },
];

function isOffTheEdge(cell: Cell): boolean {
  const { column, row } = coordinatesOf(POINTS[cell]);
  return [column, row].every((at) => at > 0 && at < BOOK_SIZE - 1);
}

function randomOpening(random: Random): Cell[] {
  const cells = POINTS.map(cellOf);
  const line = [pickOne(cells.filter(isOffTheEdge), random)];
  const reach = randomBetween(random, 2, 5);
  const isFree = (cell: Cell): boolean =>
    !line.includes(cell) && distanceBetween(POINTS[cell], POINTS[line[0]]) <= reach;
  while (line.length < 3) line.push(pickOne(cells.filter(isFree), random));
  return line;
}

async function tryOpening(analyst: Analyst, line: readonly Cell[]): Promise<void> {
  if (analyst.tree.find(line)) return;
  for (const { nodes, mostLead } of SIEVES) {
    if (Math.abs((await analyst.search(line, nodes)).score) > mostLead) return;
  }
  await addOpening(analyst, line);
}

async function addOpening(analyst: Analyst, line: readonly Cell[]): Promise<void> {
  const opening = analyst.tree.root(line);
  await analyst.searchRest(opening, LEAF_NODES);
  if (Math.abs(opening.score) <= FAIR_SCORE) await analyst.study(opening);
}

/**
 * Jobs that look for Swap2 openings, while there are too few. Those that are fair under another
 * rule are the likeliest, and come first. Renju has its 26 instead.
 */
export function fairOpeningJobs(analyst: Analyst, trees: readonly Tree[]): Job[] {
  const { rule, tree, spent } = analyst;
  if (rule === 'renju' || tree.roots.filter(isFair).length >= WANTED) return [];
  const likely = trees
    .flatMap(({ roots }) => roots.filter(isFair))
    .filter(({ line }) => !tree.find(line));
  if (likely.length > 0) return likely.map((each) => () => addOpening(analyst, each.line));
  const random = randomStream(tree.size, `${rule} ${spent}`);
  return Array.from(
    { length: TRIES_PER_ROUND },
    () => () => tryOpening(analyst, randomOpening(random)),
  );
}
