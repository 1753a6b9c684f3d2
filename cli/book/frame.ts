// The frame is the broad top of the book, which holds its positions whatever they are worth.

import { type Cell, cellOf, POINTS } from '../../lib/book/line.ts';
import { BOOK_SIZE } from '../../lib/book/scope.ts';
import { centreOf, distanceBetween } from '../../lib/rules/point.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import type { Analyst, Job } from './analyst.ts';
import type { Entry } from './tree.ts';

/** Enough to tell the moves that deserve a real search from the plainly bad ones. */
const GLANCE_NODES = 2000;
const GOMOKU_FOURTH_MOVES = 10;

/** The frame's last positions have this many stones. */
export function frameDepth(rule: Rule): number {
  return rule === 'renju' ? 5 : 4;
}

export function isNearStone(line: readonly Cell[], cell: Cell): boolean {
  return line.some((stone) => distanceBetween(POINTS[stone], POINTS[cell]) <= 2);
}

async function frameMoves(analyst: Analyst, { line }: Entry): Promise<Cell[]> {
  const empty = POINTS.map(cellOf).filter((cell) => !line.includes(cell));
  const isCentral = (cell: Cell, reach: number): boolean =>
    distanceBetween(POINTS[cell], centreOf(BOOK_SIZE)) <= reach;
  if (analyst.rule !== 'renju') {
    if (line.length === 3) return (await analyst.candidates(line)).slice(0, GOMOKU_FOURTH_MOVES);
    return empty.filter((cell) => isCentral(cell, line.length === 0 ? 0 : 2));
  }
  if (line.length === 4) return analyst.candidates(line);
  // The squares that grow with each move are those of the 26 openings and of Taraguchi's fourth move.
  return empty.filter(
    (cell) => isCentral(cell, line.length) || (line.length === 3 && isNearStone(line, cell)),
  );
}

/** The positions of the frame with this many stones. Swap2 openings stand outside it. */
export function frameLayer({ tree }: Analyst, stones: number): Entry[] {
  let layer = [tree.root([])];
  for (let depth = 0; depth < stones; depth++) {
    layer = [...new Set(layer.flatMap(({ branches }) => branches.map(({ entry }) => entry)))];
  }
  return layer;
}

/** Jobs that fill in the first layer that is not yet whole. */
export function frameJobs(analyst: Analyst): Job[] {
  const depth = frameDepth(analyst.rule);
  for (let stones = 0; stones < depth; stones++) {
    const bare = frameLayer(analyst, stones).filter(({ branches }) => branches.length === 0);
    if (bare.length === 0) continue;
    return bare.map((entry) => async () => {
      for (const cell of await frameMoves(analyst, entry)) {
        const next = analyst.tree.branch(entry, cell);
        if (stones + 1 === depth && next.nodes === 0) await analyst.searchRest(next, GLANCE_NODES);
      }
    });
  }
  return [];
}
