import type { JudgingEngine } from '../../../lib/solver/repeatable-engine.ts';
import { lineToReview } from '../../../lib/review/line.ts';
import { reviewGame, type ReviewOptions } from '../../../lib/review/review.ts';
import { reviewSchema } from '../../../lib/review/schema.ts';
import { parsePosition } from '../../../lib/rules/notation.ts';
import { emptyPoints, type Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import * as v from 'valibot';
import { expect } from 'vitest';
import { setUpOf } from '../../../lib/records/positions.ts';
import { lineOf, type GameTree } from '../../../lib/records/tree.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { read } from '../records/records.ts';

export const QUICK = { nodes: 3000 };

export function positionOf(notation: string) {
  const parsed = parsePosition(notation);
  if (!parsed.ok) throw new Error(notation);
  return parsed.value;
}

/** A record's text, or a set-up position and then moves: `h8/i9/b h7 h6`. */
export function gameOf(source: string, rule: Rule = 'freestyle'): GameTree {
  const [start, ...moves] = source.split(' ');
  if (!/\/[bw]$/.test(start)) return read(source, { rule }).games[0];
  const position = positionOf(start);
  const root = lineOf(moves as Point[], position.toMove);
  return { size: 15, rule, info: {}, root: { ...root, notes: { setUp: setUpOf(position) } } };
}

/** Every review in the tests must also come back whole from storage. */
export async function checkedReview(
  engine: JudgingEngine,
  game: GameTree,
  options?: ReviewOptions,
) {
  const review = await reviewGame(engine, game, { ...QUICK, ...options });
  expect(v.parse(reviewSchema, JSON.parse(JSON.stringify(review)))).toStrictEqual(review);
  expect(review.moves).toHaveLength(lineToReview(game, options?.path).moves.length);
  return review;
}

const SHORT_PROOF = 6;

/** The real engine's short proofs, which any weights find. All else is made even. */
export function proofsOnly(engine: () => JudgingEngine): JudgingEngine {
  return {
    async solve(request, controls) {
      const found = await engine().solve(request, controls);
      return found.line.length <= SHORT_PROOF ? found : { ...found, result: 'unknown', line: [] };
    },
    async search(request, controls) {
      const result = await engine().search(request, controls);
      const [{ moves, winIn = Infinity }] = result.lines;
      if (Math.abs(winIn) <= SHORT_PROOF) return result;
      return { ...result, lines: [{ moves, score: 0, winRate: 0.5 }] };
    },
  };
}

type Opinion = (position: Position, nodes: number) => number;

/** An engine with no proofs. It plays the move after which `blacksRate` suits it best. */
export function opinionated(blacksRate: Opinion, choices: readonly Point[]): JudgingEngine {
  return {
    solve: async () => ({ result: 'unknown', line: [], nodes: 1, ms: 0 }),
    async search({ position: given, limits: { nodes = 1 }, exclude = [], lines: count = 1 }) {
      const position = typeof given === 'string' ? positionOf(given) : given;
      const { toMove, stones } = position;
      const free = emptyPoints(position).filter((point) => !exclude.includes(point));
      const moves = [...choices.filter((point) => free.includes(point)), free[0]];
      const [best, ...others] = moves
        .map((move) => {
          const after = { ...position, stones: new Map(stones).set(move, toMove) };
          const rate = blacksRate(after, nodes);
          return { moves: [move], score: 0, winRate: toMove === 'black' ? rate : 1 - rate };
        })
        .sort((a, b) => b.winRate - a.winRate)
        .slice(0, count);
      return { move: best.moves[0], lines: [best, ...others], depth: 1, nodes, ms: 0 };
    },
  };
}
