import { FAIR_SCORE, isFair } from '../../lib/book/book.ts';
import { type Cell, cellOf, POINTS } from '../../lib/book/line.ts';
import { distanceBetween } from '../../lib/rules/point.ts';
import { pickOne, type Random, randomBetween, randomStream } from '../arena/random.ts';
import { type Analyst, type Job, LEAF_NODES } from './analyst.ts';
import type { Entry, Tree } from './tree.ts';

const WANTED = 250;
const TRIES_PER_ROUND = 5000;
const FEWEST_TO_VARY = 10;

/** Most random openings are plainly lopsided, so each search is made only if the last was passed. */
const SIEVES = [
  { nodes: 200, mostLead: 110 },
  { nodes: 1500, mostLead: 70 },
  { nodes: 10_000, mostLead: 40 },
];

/** A random opening, or as often a fair one with a stone moved, which is likelier to be fair. */
function randomOpening(fair: readonly Entry[], random: Random): Cell[] {
  const cells = POINTS.map(cellOf);
  const isFresh = fair.length < FEWEST_TO_VARY || random() < 0.5;
  const line = isFresh ? [] : [...pickOne(fair, random).line];
  const anchor = POINTS[pickOne(isFresh ? cells : line, random)];
  const reach = randomBetween(random, 2, 4);
  const near = cells.filter((cell) => distanceBetween(POINTS[cell], anchor) <= reach);
  for (const at of isFresh ? [0, 1, 2] : [randomBetween(random, 0, 2)]) {
    line[at] = pickOne(
      near.filter((cell) => !line.includes(cell)),
      random,
    );
  }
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
 * rule are the likeliest, and come first.
 */
export function fairOpeningJobs(analyst: Analyst, trees: readonly Tree[]): Job[] {
  const { rule, tree, spent } = analyst;
  const fair = tree.roots.filter(isFair);
  if (fair.length >= WANTED) return [];
  const likely = trees
    .flatMap(({ roots }) => roots.filter(isFair))
    .filter(({ line }) => !tree.find(line));
  if (likely.length > 0) return likely.map((each) => () => addOpening(analyst, each.line));
  const random = randomStream(tree.size, `${rule} ${spent}`);
  return Array.from(
    { length: TRIES_PER_ROUND },
    () => () => tryOpening(analyst, randomOpening(fair, random)),
  );
}
