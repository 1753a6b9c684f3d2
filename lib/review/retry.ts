import type { PositionQuery } from '../engine/api.ts';
import { EngineError } from '../engine/error.ts';
import { checkQuery } from '../engine/validate.ts';
import type { Point } from '../rules/point.ts';
import type { Colour } from '../rules/position.ts';
import type { JudgingEngine } from '../solver/repeatable-engine.ts';
import { Analyst, checkMove, type AnalystOptions } from './analyst.ts';
import { judgeAndExplain, type Judgement } from './judge-move.ts';
import { bestOf, type Outlook } from './outlook.ts';
import type { JudgedMove, Review } from './review.ts';
import { isError } from './verdict.ts';

export interface Retry extends PositionQuery {
  /** The review's judgement of the move that was played from this position. */
  readonly error: Judgement;
  readonly move: Point;
}

export interface JudgedRetry extends Judgement {
  readonly isAccepted: boolean;
}

/** A side's errors that can be tried again, in order. A stone of an opening rule cannot. */
export function errorsToRetry({ moves }: Review, colour: Colour): JudgedMove[] {
  return moves.filter((move) => move.colour === colour && isError(move.verdict) && !move.inOpening);
}

/** Judges another try at an error as the review judges a move. Any move that is no error passes. */
export async function judgeRetry(
  engine: JudgingEngine,
  { error, move, ...query }: Retry,
  options: AnalystOptions = {},
): Promise<JudgedRetry> {
  const position = checkQuery(query);
  const analyst = new Analyst(engine, query.rule, options);
  for (const each of [move, error.best]) checkMove(position, each);
  if (error.colour !== position.toMove)
    throw new EngineError('bad-option', `The error is ${error.colour}'s, who is not to move.`);
  const { colour, best, bestWinRate } = error;
  if (move === error.point) return { ...error, isAccepted: false };
  if (move === best) {
    const rates = { winRate: bestWinRate, bestWinRate, cost: 0 };
    return { point: move, colour, verdict: 'best', best, ...rates, isAccepted: true };
  }

  const played = await analyst.tryMove(position, move, analyst.nodesFor('test'));
  // Two guesses compare fairly only after the same search. A rescue has had that search already.
  const isGuess = played.plies === undefined && bestWinRate < 1 && !error.hasRescue;
  const searched = await analyst.tryMove(
    position,
    best,
    analyst.nodesFor(isGuess ? 'test' : 'look'),
  );
  const standard = isGuess ? searched : withRate(searched, bestWinRate);
  const comparison = { position, played, best: bestOf([played, standard]) };
  const judged = await judgeAndExplain(analyst, comparison);
  return { ...judged, isAccepted: !isError(judged.verdict) };
}

function withRate(outlook: Outlook, winRate: number): Outlook {
  const { move, replies } = outlook;
  return outlook.winRate === winRate ? outlook : { move, replies, winRate };
}
