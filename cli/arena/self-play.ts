import { cellOf } from '../../lib/engine/core.ts';
import { isProven, pliesToEnd, winRateOf } from '../../lib/engine/lines.ts';
import type { TrainingGame, Turn } from './game-file.ts';
import { fairOpening, realOpenings, type Table } from './openings.ts';
import { pickOne, randomBetween } from './random.ts';
import { isForced, targetsOf } from './targets.ts';
import { searchTurn, unsearched } from './turns.ts';

/** Most openings are nearly fair, and some are as lopsided as they come. */
const TOLERANCES = [100, 100, 150, 150, 150, 250, 400, 1000];
const JUDGING_NODES = [150];

/** Long games are mostly dead draws, which teach little. Each stops somewhere in this range. */
const FEWEST_STONES = 50;
const MOST_STONES = 150;

/** A proof this short ends the game: the search finds such wins without the evaluation. */
const LAST_PLIES = 7;

/** How often a move is drawn from those that are nearly as good as the best. */
const NEAR_BEST_RATE = 0.1;

/** A move that turned out this much worse than its win rate is searched again, for longer. */
const DISAPPOINTMENT = 0.12;
const SECOND_THOUGHTS = 2;
const SECOND_THOUGHT_FACTOR = 8;

function varied(turn: Turn, { random }: Table): Turn {
  const isVaried = !isProven(turn.choices[0].score) && random() < NEAR_BEST_RATE;
  return isVaried ? { ...turn, played: pickOne(turn.choices, random).cell } : turn;
}

async function playOn(start: readonly Turn[], nodes: number, table: Table): Promise<TrainingGame> {
  const { rule, size, random } = table;
  const turns = [...start];
  const most = Math.min(size * size, randomBetween(random, FEWEST_STONES, MOST_STONES));
  while (turns.length < most && !endsGame(turns.at(-1))) {
    turns.push(varied(await searchTurn(turns, nodes, table), table));
  }
  return { rule, size, result: resultOf(turns, size), turns };
}

function endsGame(turn: Turn | undefined): boolean {
  return pliesToEnd(turn?.choices[0]?.score ?? 0) <= LAST_PLIES;
}

function resultOf(turns: readonly Turn[], size: number): TrainingGame['result'] {
  const score = turns.at(-1)?.choices[0]?.score ?? 0;
  if (!isProven(score)) return turns.length === size * size ? 'draw' : 'open';
  return score > 0 === (turns.length % 2 === 1) ? 'black' : 'white';
}

/** The ply whose search promised the most that the game did not keep, if any promised much. */
function mostDisappointing(turns: readonly Turn[], after: number): number | undefined {
  const targets = targetsOf(turns);
  const gaps = turns.map((turn, ply) => {
    const hadChoice = ply > after && turn.choices.length > 0 && !isForced(turn);
    return hadChoice ? winRateOf(turn.choices[0].score) - targets[ply] : 0;
  });
  const widest = Math.max(...gaps);
  return widest >= DISAPPOINTMENT ? gaps.indexOf(widest) : undefined;
}

/**
 * Plays a game from a new opening. Where a move disappointed, a longer search with the game's
 * table still at hand may find a better one. The game then goes on from that, and the line that it
 * leaves is kept as a game of its own.
 */
export async function playTrainingGames(nodes: number, table: Table): Promise<TrainingGame[]> {
  const { random } = table;
  const fairness = { tolerance: pickOne(TOLERANCES, random), judgingNodes: JUDGING_NODES };
  const opening = await fairOpening(pickOne(realOpenings(table), random), fairness, table);
  let game = await playOn(opening.map(cellOf).map(unsearched), nodes, table);
  const abandoned: TrainingGame[] = [];
  for (let thought = 0, last = -1; thought < SECOND_THOUGHTS; thought++) {
    const ply = mostDisappointing(game.turns, last);
    if (ply === undefined) break;
    last = ply;
    const before = game.turns.slice(0, ply);
    const turn = await searchTurn(before, SECOND_THOUGHT_FACTOR * nodes, table);
    if (turn.played === game.turns[ply].played) {
      game = { ...game, turns: game.turns.with(ply, turn) };
      continue;
    }
    const turns = game.turns.map((old, at) => (at > ply ? old : unsearched(old.played)));
    abandoned.push({ ...game, turns });
    game = await playOn([...before, turn], nodes, table);
  }
  return [game, ...abandoned];
}
