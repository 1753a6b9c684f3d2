// What the package exports beside `createEngine`. Each name here is supported for good,
// apart from the members that are marked as internal, which the shipped types leave out.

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

export { findWin, type Win } from './rules/five.ts';
export { forbiddenPoints, type Foul, foulAt, isLegal } from './rules/foul.ts';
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

export type { Guesses, ReadOptions } from './records/intake.ts';
export { mainLine, type PlayedLine } from './records/positions.ts';
export {
  describeProblem,
  type Outcome,
  type RecordError,
  type RecordWarning,
} from './records/problems.ts';
export { type ReadFormat, readRecords, type RecordFile } from './records/read.ts';
export type { GameInfo, GameTree, Notes, TreeNode } from './records/tree.ts';
export { describeLosses, type WriteFormat, writeRecords, type Written } from './records/write.ts';
