import type { Book } from '../../lib/book/book.ts';
import type { Engine, SearchLimits } from '../../lib/engine/api.ts';
import { bookMove } from '../../lib/players/book-move.ts';
import { TOP_LEVEL } from '../../lib/players/levels.ts';
import type { Opponent } from '../../lib/players/opponent.ts';
import type { Point } from '../../lib/rules/point.ts';
import type { Position } from '../../lib/rules/position.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import type { Balance } from '../../lib/tools/balance.ts';
import type { Defences } from '../../lib/tools/defences.ts';
import type { Grades } from '../../lib/tools/grade.ts';
import { withoutClock } from './info.ts';
import type { Reporter } from './reporter.ts';

// Levels and tools are imported when they are asked for, so that a match needs no memory for them.

export interface Task {
  readonly engine: Engine;
  readonly query: { position: Position; rule: Rule; exclude: readonly Point[] };
  /** What is left of the limits, since loading a module or the book takes time too. */
  readonly limitsNow: () => SearchLimits;
  readonly signal: AbortSignal;
  readonly reporter: Reporter;
}

/** Reports on a position, and gives the moves to answer with. It may find none. */
export type Analysis = (task: Task) => Promise<readonly Point[]>;

function searching(purpose: { seed: number } | { lines: number; analyse: true }): Analysis {
  return async ({ engine, query, limitsNow, signal, reporter }) => {
    const result = await engine.search(
      { ...query, limits: limitsNow(), ...purpose },
      { signal, onProgress: (report) => reporter.search(report) },
    );
    reporter.search(result);
    return [result.move];
  };
}

/** Without an opponent, at full strength. */
export function playingAs(
  opponent: Opponent | undefined,
  seed: number,
  openBook: (limits: SearchLimits) => Promise<Book | undefined>,
): Analysis {
  const search = searching({ seed });
  return async (task) => {
    const { engine, query, limitsNow, signal, reporter } = task;
    const isFree = query.exclude.length === 0;
    const isTop = (opponent ?? TOP_LEVEL) === TOP_LEVEL;
    const book = isFree && isTop ? await openBook(limitsNow()) : undefined;
    if (opponent === undefined) {
      const prepared = book && bookMove(book, query, limitsNow(), seed);
      return prepared ? [prepared] : search(task);
    }
    const { chooseMove, limitsFor } = await import('../../lib/players/choose-move.ts');
    if (!isFree) {
      // A player's habits know nothing of blocked points, so only a level's limits apply then.
      const level = typeof opponent === 'number' ? opponent : 1;
      return search({ ...task, limitsNow: () => limitsFor(level, limitsNow()) });
    }
    const controls = { signal, onProgress: reporter.search.bind(reporter) };
    const options = { seed, book, limits: limitsNow(), ...controls };
    return [await chooseMove(engine, opponent, query, options)];
  };
}

export const bestLines = (lines: number): Analysis => searching({ lines, analyse: true });

export function distinctMoves(count: number): Analysis {
  return async ({ engine, query, limitsNow, signal, reporter }) => {
    const { gradeMoves } = await import('../../lib/tools/grade.ts');
    const draw = ({ moves }: Grades): void => reporter.draw(moves.slice(0, count));
    const request = { ...query, limits: withoutClock(limitsNow()) };
    const grades = await gradeMoves(engine, request, { signal, onProgress: draw });
    draw(grades);
    reporter.list(grades.moves.slice(0, count));
    return grades.moves.slice(0, 1).map(({ move }) => move);
  };
}

export const defending: Analysis = async ({ engine, query, limitsNow, signal, reporter }) => {
  const { listDefences } = await import('../../lib/tools/defences.ts');
  const draw = ({ defences, losing }: Defences): void => reporter.draw(defences, losing);
  const request = { ...query, limits: withoutClock(limitsNow()) };
  const found = await listDefences(engine, request, { signal, onProgress: draw });
  draw(found);
  reporter.defences(found);
  return found.defences.slice(0, 1).map(({ move }) => move);
};

export function balancing(stones: 1 | 2, target: number): Analysis {
  return async ({ engine, query, limitsNow, signal, reporter }) => {
    const { findBalance } = await import('../../lib/tools/balance.ts');
    const draw = ({ choices }: Balance): void => reporter.draw(choices);
    const request = { ...query, stones, target, limits: withoutClock(limitsNow()) };
    const balance = await findBalance(engine, request, { signal, onProgress: draw });
    draw(balance);
    reporter.list(balance.choices);
    return balance.choices.at(0)?.moves ?? [];
  };
}
