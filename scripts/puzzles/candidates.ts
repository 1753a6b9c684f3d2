import type { TrainingGame } from '../../cli/arena/game-file.ts';
import { movesOf } from '../../cli/arena/turns.ts';
import type { Engine } from '../../lib/engine/api.ts';
import { pointOfCell } from '../../lib/engine/core.ts';
import { isProven, pliesToEnd, winRateOf } from '../../lib/engine/lines.ts';
import { chance } from '../../lib/players/chance.ts';
import { attackAt } from '../../lib/rules/attacks.ts';
import { positionAfter } from '../../lib/rules/notation.ts';
import type { Point } from '../../lib/rules/point.ts';
import { afterMove, type Move } from '../../lib/rules/position.ts';
import { FEW_STONES } from './shares.ts';

/** A position that may be a puzzle, going by what the game's own searches found. */
export interface Candidate {
  readonly goal: 'win' | 'hold';
  readonly moves: readonly Point[];
  /** The best moves that are known. */
  readonly best: readonly Point[];
  /** For a win, about how many plies it takes. */
  readonly plies: number;
}

const FEWEST_STONES = 7;
const MOST_STONES = 60;

/** A win that came out of an even game leaves the other moves with little to show. */
const MOST_BEFORE_A_WIN = 0.8;
const FAIR_GAME = 0.45;
const NATURAL_MOVES = 24;
const SLIPS_TRIED = 2;
const LONGEST_AFTER_SLIP = 5;
const LAST_SLIP = 24;
const SLIP_LIMITS = { nodes: 150 };

function firstMovesOf({ turns }: TrainingGame): Point[] {
  return movesOf(turns.slice(0, MOST_STONES + 1));
}

/** The turns with a proven win, from the first on, if the winner was not far ahead before it. */
export function winsIn(game: TrainingGame): Candidate[] {
  const moves = firstMovesOf(game);
  const scores = game.turns.slice(0, moves.length).map(({ choices }) => choices.at(0)?.score ?? 0);
  const isWon = (score: number): boolean => isProven(score) && score > 0;
  const first = scores.findIndex(isWon);
  if (first < FEWEST_STONES) return [];
  const wasAhead = [2, 4].every((back) => winRateOf(scores[first - back]) > MOST_BEFORE_A_WIN);
  return scores.flatMap((score, ply): Candidate[] => {
    if (!isWon(score) || (wasAhead && ply < first + 2)) return [];
    const winning = game.turns[ply].choices.filter((choice) => isWon(choice.score));
    const best = winning.map(({ cell }) => pointOfCell(cell));
    return [{ goal: 'win', moves: moves.slice(0, ply), best, plies: pliesToEnd(score) }];
  });
}

/** The turns of a fair game in which few moves would do. Those where another lost come first. */
export function defencesIn(game: TrainingGame): Candidate[] {
  const moves = firstMovesOf(game);
  const found = game.turns.slice(0, moves.length).flatMap(({ played, choices }, ply) => {
    const isFair = choices.every(({ score }) => !isProven(score) && winRateOf(score) >= FAIR_GAME);
    const most = ply <= FEW_STONES ? 2 : 1;
    if (ply < FEWEST_STONES || choices.length === 0 || choices.length > most || !isFair) return [];
    const reply = game.turns.at(ply + 1)?.choices.at(0)?.score ?? 0;
    const wasPunished = played !== choices[0].cell && isProven(reply);
    const best = choices.map(({ cell }) => pointOfCell(cell));
    const order = wasPunished ? 0 : chance(ply, moves.join(''));
    return [{ goal: 'hold' as const, moves: moves.slice(0, ply), best, plies: 0, order }];
  });
  return found.sort((a, b) => a.order - b.order);
}

/**
 * The engine seldom loses with few stones on the board. So most short wins come from a beginner's
 * slip in one of its games: making a three, where there was a threat to meet.
 */
export async function* slipsIn(
  engine: Engine,
  game: TrainingGame,
  isWanted: (candidate: Candidate) => boolean,
): AsyncGenerator<Candidate> {
  const { rule, size } = game;
  const winAfter = async (before: Point[], move: Move): Promise<Candidate | undefined> => {
    const position = afterMove(positionAfter(before, size), move);
    const { line } = await engine.solve({ position, rule, mode: 'vct', limits: SLIP_LIMITS });
    if (line.length < 3 || line.length > LONGEST_AFTER_SLIP) return undefined;
    const moves = move === 'pass' ? before : [...before, move];
    const candidate = { goal: 'win', moves, best: [line[0]], plies: line.length } as const;
    return isWanted(candidate) ? candidate : undefined;
  };
  const all = firstMovesOf(game).slice(0, LAST_SLIP);
  for (let ply = FEWEST_STONES; ply < all.length; ply++) {
    const before = all.slice(0, ply);
    const score = game.turns[ply].choices.at(0)?.score ?? -Infinity;
    if (winRateOf(score) < FAIR_GAME || !(await winAfter(before, 'pass'))) continue;
    const position = positionAfter(before, size);
    const slips = (await engine.policy({ position, rule }))
      .slice(0, NATURAL_MOVES)
      .filter(({ move }) => attackAt(position, rule, move, position.toMove) === 'three');
    for (const { move } of slips.slice(0, SLIPS_TRIED)) {
      const candidate = await winAfter(before, move);
      if (candidate) yield candidate;
    }
  }
}
