import type { Engine, SolveMode } from '../engine/api.ts';
import { checkQuery } from '../engine/validate.ts';
import { mainLine } from '../records/positions.ts';
import type { GameTree } from '../records/tree.ts';
import { wouldWin } from '../rules/five.ts';
import { isLegal } from '../rules/foul.ts';
import { afterMove, isFull, opponentOf } from '../rules/position.ts';
import type { Colour, Move, Position } from '../rules/position.ts';
import { assess, proveWin, unproven, type Assessment } from './assess.ts';
import { explainLoss, type Reason } from './explain.ts';
import { decisiveMove, verdictOf, type JudgedMove } from './verdict.ts';

const REVIEW_MS_PER_MOVE = 180;
/** Explaining the losing move gets the time of this many moves. */
const EXPLANATION_MOVES = 4;

interface ReviewOptions {
  /** For each move; 180 by default. */
  readonly timeMs?: number;
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** The moves are judged from the last to the first, and those still to come are undefined. */
  readonly onProgress?: (moves: readonly (JudgedMove | undefined)[]) => void;
}

export interface Review {
  /** Up to the five, if the record goes on after one. */
  readonly moves: readonly JudgedMove[];
  /** The number, from 1, of the loser's move after which the game was lost for good. */
  readonly decisive: number | null;
  readonly reason?: Reason;
  /** The moves that let a win slip which the solver can prove. */
  readonly missedWins: readonly { readonly number: number; readonly mode: SolveMode }[];
}

export interface ReviewedLine {
  readonly moves: readonly Move[];
  /** Before each move, and after the last. */
  readonly positions: readonly Position[];
  /** How the last move ended the game on the board, if it did. */
  readonly ending: 'five' | 'foul' | undefined;
}

/** The main line, up to the move that ended the game. A foul ends it only as the last move. */
export function lineToReview(game: GameTree): ReviewedLine {
  const { start, moves } = mainLine(game);
  const positions = [start];
  for (const [index, move] of moves.entries()) {
    const position = positions[index];
    positions.push(afterMove(position, move));
    const isStone = move !== 'pass';
    const isFive = isStone && wouldWin(position, game.rule, move, position.toMove);
    const isFoul = isStone && index === moves.length - 1 && !isLegal(position, game.rule, move);
    if (isFive || isFoul || isFull(positions[index + 1])) {
      const ending = isFive ? 'five' : isFoul ? 'foul' : undefined;
      return { moves: moves.slice(0, index + 1), positions, ending };
    }
  }
  return { moves, positions, ending: undefined };
}

/** The win rate at the end of the line, for the player who made the last move. */
async function finalWinRate(
  engine: Engine,
  { rule }: GameTree,
  { positions, ending }: ReviewedLine,
  { timeMs, signal }: { timeMs: number; signal?: AbortSignal },
): Promise<number> {
  const position = positions[positions.length - 1];
  if (ending) return ending === 'five' ? 1 : 0;
  if (isFull(position)) return 0.5;
  if (await proveWin(engine, { position, rule, timeMs, signal })) return 0;
  const request = { position, rule, limits: { timeMs }, analyse: true };
  const [{ winRate, winIn }] = (await engine.search(request, { signal })).lines;
  return 1 - (winIn === undefined ? unproven(winRate) : winRate);
}

/** A five or a foul outranks the stated result. With neither, only a proof names a loser. */
function loserOf(
  { info }: GameTree,
  { ending }: ReviewedLine,
  last: JudgedMove,
): Colour | undefined {
  if (!ending && info.winner) return info.winner === 'draw' ? undefined : opponentOf(info.winner);
  if (last.winRate === 0) return last.colour;
  return last.winRate === 1 ? opponentOf(last.colour) : undefined;
}

/** Judges each move of a game's main line, and finds the one that lost it. */
export async function reviewGame(
  engine: Engine,
  game: GameTree,
  options: ReviewOptions = {},
): Promise<Review> {
  const { timeMs = REVIEW_MS_PER_MOVE, signal, onProgress } = options;
  const { rule } = game;
  const line = lineToReview(game);
  const { moves: played, positions } = line;
  checkQuery({ position: positions[0], rule });
  if (played.length === 0) return { moves: [], decisive: null, missedWins: [] };

  const assessments: Assessment[] = [];
  const judge = (index: number): JudgedMove => {
    const { best, winRate, playedWinRate } = assessments[index];
    const [point, colour] = [played[index], positions[index].toMove];
    const verdict = verdictOf(point, assessments[index]);
    return { point, colour, best, winRate: playedWinRate, bestWinRate: winRate, verdict };
  };

  // Backwards, so that what the game later showed is known when each move is judged.
  let playedWinRate = await finalWinRate(engine, game, line, { timeMs, signal });
  for (let index = played.length - 1; index >= 0; index--) {
    const question = { position: positions[index], rule, played: played[index], playedWinRate };
    assessments[index] = await assess(engine, { ...question, timeMs, signal });
    signal?.throwIfAborted();
    playedWinRate = 1 - assessments[index].winRate;
    if (assessments[index].playedWinRate === 1 && index + 1 < played.length) {
      // The proof covers every reply, so the next move is lost whatever the search made of it.
      assessments[index + 1] = { best: assessments[index + 1].best, winRate: 0, playedWinRate: 0 };
    }
    onProgress?.(played.map((_, each) => (each < index ? undefined : judge(each))));
  }

  const moves = played.map((_, index) => judge(index));
  const missedWins = assessments.flatMap(({ missed }, index) =>
    missed ? [{ number: index + 1, mode: missed }] : [],
  );
  const loser = loserOf(game, line, moves[moves.length - 1]);
  const decisive = loser ? decisiveMove(moves, loser) : null;
  if (decisive === null) return { moves, decisive, missedWins };
  const losing = moves[decisive - 1];
  if (losing.verdict === 'good' || losing.verdict === 'inaccuracy')
    moves[decisive - 1] = { ...losing, verdict: 'mistake' };

  const question = { position: positions[decisive], rule, signal };
  const isFoul = decisive === moves.length && line.ending === 'foul';
  const reason: Reason = isFoul
    ? { winner: 'white', kind: 'foul', line: [] }
    : await explainLoss(engine, { ...question, timeMs: EXPLANATION_MOVES * timeMs });
  signal?.throwIfAborted();
  return { moves, decisive, reason, missedWins };
}
