import { BOOK_RULES, BOOK_SIZE } from '../book/scope.ts';
import type { Engine } from '../engine/api.ts';
import type { Action } from '../game/action.ts';
import { clocksAt, isPaused, type Game } from '../game/game.ts';
import { otherSeat, type Seat } from '../game/seat.ts';
import { colourOf } from '../game/state.ts';
import { nextStep } from '../game/step.ts';
import { isLegal } from '../rules/foul.ts';
import { emptyPoints, isFull } from '../rules/position.ts';
import { chooseMove, limitsFor, type MoveOptions } from './choose-move.ts';
import { TOP_LEVEL, type LevelNumber } from './levels.ts';
import { decideByBook } from './opening/by-book.ts';
import { decideOpening } from './opening/decide.ts';
import { blackRate, withShareOfTime, type Searcher } from './opening/estimate.ts';
import { isSwapRule } from './opening/fair-offer.ts';
import type { Opponent } from './opponent.ts';
import { timeBudgetMs } from './time-budget.ts';

export interface ActionOptions extends MoveOptions {
  /** On the same clock as the game's other times. */
  readonly now: number;
}

/** A classic player only knows how to move, so this level takes its other decisions. */
const CLASSIC_ADVISER: LevelNumber = 4;

/** The engine takes a draw only late in a game, and only if it expects less than this. */
const DRAW_RATE = 0.55;
const LATE_SHARE_OF_BOARD = 0.3;

/** The book's lines end before this many stones, all but a few. */
const BOOK_STONES = 20;

/** Whether the book could serve this opponent now or later in the game, and so is worth fetching. */
export function hasUseForBook(opponent: Opponent, { settings, position }: Game): boolean {
  const { rule, size, opening } = settings;
  if (size !== BOOK_SIZE || !BOOK_RULES.some((each) => each === rule)) return false;
  const { size: stones } = position.stones;
  return opponent === TOP_LEVEL ? stones < BOOK_STONES : isSwapRule(opening) && stones < 3;
}

/**
 * What an engine in this seat does next, in any state of any opening rule. Apply it and ask again.
 * Undefined if the seat has nothing to do. Aborting still gives a legal action.
 */
export async function nextAction(
  engine: Engine,
  opponent: Opponent,
  game: Game,
  seat: Seat,
  { now, ...options }: ActionOptions,
): Promise<Action | undefined> {
  const step = nextStep(game);
  if (!step || isPaused(game)) return undefined;
  if (step.seat === seat && game.claimable) return { type: 'claim' };

  const { position, settings } = game;
  const { rule } = settings;
  const own = limitsFor(typeof opponent === 'number' ? opponent : CLASSIC_ADVISER, options.limits);
  const budget = timeBudgetMs(
    clocksAt(game, now)[seat],
    settings.clocks[seat],
    emptyPoints(position).length,
  );
  const timeMs = Math.min(own.timeMs ?? Infinity, budget);
  const limits = Number.isFinite(timeMs) ? { ...own, timeMs } : own;
  const searcher = { engine, rule, limits, signal: options.signal, onProgress: options.onProgress };

  if (game.drawOffer === otherSeat(seat)) {
    return { type: (await wantsDraw(searcher, game, seat)) ? 'accept-draw' : 'decline-draw' };
  }
  if (step.seat !== seat) return undefined;
  const { book, seed } = options;
  const prepared =
    book && decideByBook(book, game, { seed, limits, isTopLevel: opponent === TOP_LEVEL });
  if (prepared) options.onBook?.();
  const decision = prepared ?? (await decideOpening(searcher, game, step, seed));
  if (decision) return decision;
  if (!emptyPoints(position).some((point) => isLegal(position, rule, point)))
    return { type: 'pass' };
  const point = await chooseMove(engine, opponent, { position, rule }, { ...options, limits });
  return { type: 'place', point };
}

async function wantsDraw(searcher: Searcher, game: Game, seat: Seat): Promise<boolean> {
  const { position, stages } = game;
  const isLate = position.stones.size >= position.size ** 2 * LATE_SHARE_OF_BOARD;
  if (!isLate || stages.length > 0 || isFull(position)) return false;
  // A part of the time, because a move may have to follow within the same limit.
  const rate = await blackRate(withShareOfTime(searcher, 4), position);
  const ownRate = colourOf(game, seat) === 'black' ? rate : 1 - rate;
  return ownRate < DRAW_RATE;
}
