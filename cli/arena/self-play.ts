import { cellOf, pointOfCell } from '../../lib/engine/core.ts';
import { isProven, pliesToEnd, winRateOf } from '../../lib/engine/lines.ts';
import { positionAfter } from '../../lib/rules/notation.ts';
import type { Point } from '../../lib/rules/point.ts';
import type { TrainingGame, Turn } from './game-file.ts';
import { fairOpening, plausibleMove, realOpenings, type Table } from './openings.ts';
import { pickOne, randomBetween } from './random.ts';
import { isForced, targetsOf } from './targets.ts';

/** Most openings are nearly fair, and some are as lopsided as they come. */
const TOLERANCES = [100, 100, 150, 150, 150, 250, 400, 1000];
const JUDGING_NODES = [150];

/** Long games are mostly dead draws, which teach little. Each stops somewhere in this range. */
const FEWEST_STONES = 50;
const MOST_STONES = 150;

/** A proof this short ends the game: the search finds such wins without the evaluation. */
const LAST_PLIES = 7;

/** The moves that score within the margin of the best make the policy's soft target. */
const CHOICES = 4;
const MARGIN = 60;

/** The search spends most of its time in positions that good play never reaches. */
const EXPLORATION_RATE = 0.04;
const NEAR_BEST_RATE = 0.1;

/** A move that turned out this much worse than its win rate is searched again, for longer. */
const DISAPPOINTMENT = 0.12;
const SECOND_THOUGHTS = 2;
const SECOND_THOUGHT_FACTOR = 8;

function movesOf(turns: readonly Turn[]): Point[] {
  return turns.map(({ played }) => pointOfCell(played));
}

/** Several lines compare only at one depth, so the search ends with a depth, at about `nodes`. */
async function searchTurn(before: readonly Turn[], nodes: number, table: Table): Promise<Turn> {
  const { engine, rule, size } = table;
  const position = positionAfter(movesOf(before), size);
  const lastScore = before.at(-1)?.choices[0]?.score ?? 0;
  const isLost = isProven(lastScore) && lastScore > 0;
  const enough = new AbortController();
  const result = await engine.search(
    { position, rule, limits: { nodes: 4 * nodes }, lines: isLost ? 1 : CHOICES, margin: MARGIN },
    {
      signal: enough.signal,
      onProgress: (report) => report.nodes >= 0.75 * nodes && enough.abort(null),
    },
  );
  const choices = result.lines.map(({ moves, score }) => ({ cell: cellOf(moves[0]), score }));
  return { played: choices[0].cell, choices, nodes: result.nodes };
}

async function varied(turn: Turn, before: readonly Turn[], table: Table): Promise<Turn> {
  const draw = isProven(turn.choices[0].score) ? 1 : table.random();
  if (draw < EXPLORATION_RATE && turn.choices.length > 1) {
    return { ...turn, played: cellOf(await plausibleMove(movesOf(before), 0.6, table)) };
  }
  return draw < NEAR_BEST_RATE
    ? { ...turn, played: pickOne(turn.choices, table.random).cell }
    : turn;
}

async function playOn(start: readonly Turn[], nodes: number, table: Table): Promise<TrainingGame> {
  const { rule, size, random } = table;
  const turns = [...start];
  const most = Math.min(size * size, randomBetween(random, FEWEST_STONES, MOST_STONES));
  while (turns.length < most && !endsGame(turns.at(-1))) {
    turns.push(await varied(await searchTurn(turns, nodes, table), turns, table));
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

function unsearched(played: number): Turn {
  return { played, choices: [], nodes: 0 };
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
