// What the package exports beside `createEngine` and `loadBook`. Each name here is supported for good,
// apart from the members that are marked as internal, which the shipped types leave out.

import * as five from './rules/five.ts';
import * as foul from './rules/foul.ts';
import type { Position } from './rules/position.ts';

/** The engine takes notation for a position, so a program without types may try it on the rules. */
function refusingNotation<Rest extends unknown[], Answer>(
  ask: (position: Position, ...rest: Rest) => Answer,
): typeof ask {
  return (position, ...rest) => {
    if (typeof position !== 'string') return ask(position, ...rest);
    throw new TypeError('The rules take a Position: read notation with parsePosition first.');
  };
}

export const findWin = refusingNotation(five.findWin);
export const foulAt = refusingNotation(foul.foulAt);
export const forbiddenPoints = refusingNotation(foul.forbiddenPoints);
export const isLegal = refusingNotation(foul.isLegal);

export { BACKENDS } from './engine/api.ts';
export type {
  Backend,
  Engine,
  EngineOptions,
  Line,
  MovePrior,
  PositionQuery,
  SearchControls,
  SearchLimits,
  SearchReport,
  SearchRequest,
  SearchResult,
  Solution,
  SolveMode,
  SolveRequest,
} from './engine/api.ts';
export { EngineError, type EngineErrorCode } from './engine/error.ts';
export { findStoppingMoves, type StoppingMoves } from './solver/stopping-moves.ts';
export { type Balance, type BalanceRequest, findBalance } from './tools/balance.ts';
export { type Defence, type Defences, listDefences } from './tools/defences.ts';
export { type Grade, type GradedMove, gradeMoves, type Grades } from './tools/grade.ts';
export type { ToolControls, ToolRequest } from './tools/job.ts';

export { type Book, type BookMove, readBook } from './book/book.ts';
export { BookError } from './book/error.ts';

export type { Win } from './rules/five.ts';
export type { Foul } from './rules/foul.ts';
export {
  describeParseError,
  formatMoves,
  formatPosition,
  type Parsed,
  type ParseError,
  parseMoves,
  parsePosition,
} from './rules/notation.ts';
export { type Coordinates, coordinatesOf, type Point, pointAt } from './rules/point.ts';
export {
  afterMove,
  type Colour,
  emptyPosition,
  type Move,
  type Position,
} from './rules/position.ts';
export { type Rule, RULES } from './rules/rule.ts';

export type { Guesses, ReadOptions } from './records/read-context.ts';
export { mainLine, type PlayedLine } from './records/positions.ts';
export {
  describeProblem,
  type Outcome,
  type RecordError,
  type RecordWarning,
} from './records/problems.ts';
export { type ReadFormat, readRecords, type RecordFile } from './records/read.ts';
export type { GameInfo, GameTree, Notes, TreeNode } from './records/tree.ts';
export type { WriteFormat } from './records/write-formats.ts';
export { describeLosses, writeRecords, type Written } from './records/write.ts';

export { describePurpose, describeReason, describeRemark } from './review/english.ts';
export { explainMove } from './review/hint.ts';
export type { Judgement } from './review/judge-move.ts';
export type { JudgedChoice } from './review/judge-opening.ts';
export { lineToReview, pathThrough, type Remark } from './review/line.ts';
export { type Lesson, lessonOf, type Purpose, type Reason } from './review/reason.ts';
export { errorsToRetry, type JudgedRetry, judgeRetry } from './review/retry.ts';
export { type JudgedMove, type Review, reviewGame, reviewKey } from './review/review.ts';
export type { ReviewOptions } from './review/review.ts';
export type { Verdict } from './review/verdict.ts';
