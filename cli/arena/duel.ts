import type { Engine, SearchLimits } from '../../lib/engine/api.ts';
import { positionAfter } from '../../lib/rules/notation.ts';
import { afterMove, DEFAULT_SIZE, type Position } from '../../lib/rules/position.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import { balancedOpening } from './openings.ts';
import type { Random } from './random.ts';

/** Stricter than in self-play: a lopsided opening gives each side a win, and so says nothing. */
const OPENINGS = { size: DEFAULT_SIZE, tolerance: 70, judgingNodes: [200, 4000] };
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
  champion: Engine,
  rule: Rule,
  limits: SearchLimits,
  random: Random,
): Promise<number> {
  await champion.clear();
  const start = positionAfter(
    await balancedOpening(champion, { ...OPENINGS, rule }, random),
    DEFAULT_SIZE,
  );
  const first = await playOut([challenger, champion], start, rule, limits);
  const second = await playOut([champion, challenger], start, rule, limits);
  return first + 1 - second;
}
