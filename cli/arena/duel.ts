import type { Engine, SearchLimits } from '../../lib/engine/api.ts';
import { positionAfter } from '../../lib/rules/notation.ts';
import { afterMove, type Position } from '../../lib/rules/position.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import { cluster, fairOpening, type Table } from './openings.ts';

/** Stricter than in self-play: a lopsided opening gives each side a win, and so says nothing. */
const FAIRNESS = { tolerance: 70, judgingNodes: [200, 4000] };
const DRAWN_AT_STONES = 150;

/** The points of the engine that moves first. A proof ends the game, which saves playing it out. */
async function playOut(
  engines: readonly [Engine, Engine],
  start: Position,
  rule: Rule,
  limits: SearchLimits,
): Promise<number> {
  await Promise.all(engines.map((engine) => engine.clear()));
  let position = start;
  for (let turn = 0; position.stones.size < DRAWN_AT_STONES; turn = 1 - turn) {
    const { move, lines } = await engines[turn].search({ position, rule, limits });
    if ((lines[0].winIn ?? 0) > 0) return 1 - turn;
    position = afterMove(position, move);
  }
  return 0.5;
}

/** The challenger's points, from 0 to 2, over one opening played with each colour. */
export async function playPair(
  challenger: Engine,
  limits: SearchLimits,
  table: Table,
): Promise<number> {
  const { engine: champion, rule, size } = table;
  await champion.clear();
  const start = positionAfter(await fairOpening(cluster, FAIRNESS, table), size);
  const first = await playOut([challenger, champion], start, rule, limits);
  const second = await playOut([champion, challenger], start, rule, limits);
  return first + 1 - second;
}
