import { cellOf } from '../../lib/engine/core.ts';
import { isProven } from '../../lib/engine/lines.ts';
import type { TrainingGame, Turn } from './game-file.ts';
import { plausibleMove, type Table } from './openings.ts';
import { randomBetween } from './random.ts';
import { isForced } from './targets.ts';
import { movesOf, searchTurn, unsearched } from './turns.ts';

/**
 * A search spends most of its time after moves that only looked good, which games never reach. A
 * detour leaves a game by such moves, drawn from the policy, and searches each position on its way.
 */
const RATE = 0.5;
const SHARPNESS = 0.9;
const MOST_SEARCHES = 5;

/** A game with a larger lead than this is as good as over. */
const MOST_LEAD = 500;

function isOpen(turn: Turn): boolean {
  return turn.choices.length > 0 && !isForced(turn) && Math.abs(turn.choices[0].score) <= MOST_LEAD;
}

async function likelyCell(before: readonly Turn[], table: Table): Promise<number> {
  return cellOf(await plausibleMove(movesOf(before), SHARPNESS, table));
}

async function wander(start: readonly Turn[], nodes: number, table: Table): Promise<Turn[]> {
  const turns = [...start];
  for (let left = randomBetween(table.random, 1, MOST_SEARCHES); ; left--) {
    const turn = await searchTurn(turns, nodes, table);
    if (left === 1 || isProven(turn.choices[0].score)) return [...turns, turn];
    turns.push({ ...turn, played: await likelyCell(turns, table) });
  }
}

/** Each detour is a game of its own, in which the moves that lead to it have no scores. */
export async function playDetours(
  game: TrainingGame,
  nodes: number,
  table: Table,
): Promise<TrainingGame[]> {
  const detours: TrainingGame[] = [];
  for (const [ply, turn] of game.turns.entries()) {
    if (!isOpen(turn) || table.random() >= RATE) continue;
    const before = game.turns.slice(0, ply).map(({ played }) => unsearched(played));
    const cell = await likelyCell(before, table);
    if (cell === turn.played) continue;
    const turns = await wander([...before, unsearched(cell)], nodes, table);
    detours.push({ ...game, result: 'open', turns });
  }
  return detours;
}
