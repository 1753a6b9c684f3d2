// Looks ahead through an opening rule's remaining steps, with the book's values at their end.

import type { Book, BookMove } from '../../book/book.ts';
import { bestOffers, keptOffer } from '../../book/offers.ts';
import type { SearchLimits } from '../../engine/api.ts';
import type { StepAction } from '../../game/action.ts';
import { isInZone, type Stage, type Zone } from '../../game/opening-rule.ts';
import type { GameState } from '../../game/state.ts';
import { formatPosition } from '../../rules/notation.ts';
import type { Point } from '../../rules/point.ts';
import { afterMove, type Colour, type Position } from '../../rules/position.ts';
import type { Rule } from '../../rules/rule.ts';
import { outweighsSearch } from '../book-move.ts';
import { chance, shuffled } from '../chance.ts';
import { shuffledWithoutTwins, variedMove } from '../variety.ts';
import { offersAhead } from './estimate.ts';
import { fairStone, isSwapRule } from './fair-offer.ts';

/**
 * No position is balanced exactly, so a choice of colour is worth at least this. Every position
 * that is nearer to even is as good as the next, which leaves many to choose from.
 */
const WORTH_OF_CHOOSING = 0.53;
/** A position that only looks even after a short search is likely to favour the chooser. */
const STUDIED_NODES = 40_000;
const WORTH_IF_UNSTUDIED = 0.58;
const ROUNDING = 1e-9;

/** Any first two stones leave a third that is fair, so no choice before it needs a look ahead. */
const STONES_THAT_MATTER = 3;

interface Situation extends Pick<GameState, 'position' | 'stages' | 'declared'> {
  /** Black's rate in free play, where the move that led here has told it. That saves a look-up. */
  readonly blackRate?: number;
}

/** An action, and its expected result for the player who takes it. */
interface Option {
  readonly action: StepAction;
  readonly worth: number;
}

/** Turns the worth to whoever holds Black into the worth to this colour's holder, and back. */
function forHolder(colour: Colour, worth: number): number {
  return colour === 'black' ? worth : 1 - worth;
}

function precedesChoice(stages: readonly Stage[]): boolean {
  return stages.some(({ kind }) => kind === 'swap');
}

class Planner {
  readonly #book: Book;
  readonly #rule: Rule;
  readonly #seed: number;
  /** Each declared number asks for the same position again. */
  readonly #looked = new WeakMap<Position, BookMove[]>();

  constructor(book: Book, rule: Rule, seed: number) {
    this.#book = book;
    this.#rule = rule;
    this.#seed = seed;
  }

  /** Undefined where the book does not reach. */
  decide(state: GameState): StepAction | undefined {
    const { position, stages, offers } = state;
    const [stage] = stages;
    if (stage.kind === 'offer') return this.#nextOffer(state);
    if (stage.kind === 'choose') return this.#weakestOffer(position, offers);
    if (stage.kind !== 'move' || precedesChoice(stages)) return this.#best(state)?.action;
    const moves = [...this.#options(state)].flatMap(({ action, worth }) =>
      action.type === 'place' ? { move: action.point, winRate: worth } : [],
    );
    if (moves.length === 0) return undefined;
    moves.sort((a, b) => b.winRate - a.winRate);
    return { type: 'place', point: variedMove(moves, position, this.#seed, 'narrow').move };
  }

  /** One of the best that are left, drawn at random so that the order gives nothing away. */
  #nextOffer(state: GameState): StepAction | undefined {
    const { position, offers } = state;
    const count = offersAhead(state) - offers.length;
    const due = bestOffers(this.#moves(position), position, count, offers).map(({ move }) => move);
    const point = shuffled(due, this.#seed, `offer ${offers.length}`).at(0);
    return point && { type: 'offer', point };
  }

  /** The book lists every fifth move near the stones, so one that it lacks is the weakest. */
  #weakestOffer(position: Position, offers: readonly Point[]): StepAction | undefined {
    const listed = this.#moves(position).map(({ move }) => move);
    const weakest = listed.findLast((move) => offers.includes(move));
    const point = weakest && (offers.find((offer) => !listed.includes(offer)) ?? weakest);
    return point && { type: 'choose', point };
  }

  /** The expected result for the player who holds Black now. */
  #worth(situation: Situation): number | undefined {
    const { position, stages, declared = 1 } = situation;
    const stage = stages.at(0);
    if (stage?.kind === 'offer') {
      return keptOffer(this.#moves(position), position, stage.count ?? declared)?.winRate;
    }
    if (!stage && situation.blackRate !== undefined) return situation.blackRate;
    if (stage && position.stones.size < STONES_THAT_MATTER && precedesChoice(stages)) {
      return forHolder(stage.by, stage.kind === 'swap' ? WORTH_OF_CHOOSING : 1 - WORTH_OF_CHOOSING);
    }
    const worth = stage ? this.#best(situation)?.worth : this.#moves(position).at(0)?.winRate;
    return worth === undefined ? undefined : forHolder(stage?.by ?? position.toMove, worth);
  }

  #best(situation: Situation): Option | undefined {
    const { position, stages } = situation;
    const isChoice = stages[0].kind === 'swap';
    const enough = !isChoice && precedesChoice(stages) ? 1 - WORTH_OF_CHOOSING : Infinity;
    let best: Option | undefined;
    for (const option of this.#options(situation)) {
      if (!best || option.worth > best.worth + ROUNDING) best = option;
      if (best.worth >= enough - ROUNDING) break;
    }
    if (!best || !isChoice) return best;
    const isRisky =
      best.worth < WORTH_IF_UNSTUDIED && this.#book.nodes(this.#query(position)) < STUDIED_NODES;
    const least = isRisky ? WORTH_IF_UNSTUDIED : WORTH_OF_CHOOSING;
    return { ...best, worth: Math.max(best.worth, least) };
  }

  /** In random order, since the first that is good enough is taken. */
  *#options(situation: Situation): Generator<Option> {
    const [{ by }] = situation.stages;
    for (const [action, next] of this.#steps(situation)) {
      const blacks = this.#worth({ ...situation, stages: situation.stages.slice(1), ...next });
      if (blacks === undefined) continue;
      const worth = forHolder(by, blacks);
      yield { action, worth };
      if (action.type === 'keep') yield { action: { type: 'swap' }, worth: 1 - worth };
    }
  }

  *#steps({ position, stages: [stage] }: Situation): Generator<[StepAction, Partial<Situation>]> {
    if (stage.kind === 'move') {
      for (const { move, winRate } of this.#movesToTry(position, stage.zone)) {
        const blackRate = forHolder(position.toMove, winRate);
        yield [
          { type: 'place', point: move },
          { position: afterMove(position, move), blackRate },
        ];
      }
    } else if (stage.kind === 'declare') {
      const first = Math.floor(chance(this.#seed, formatPosition(position)) * stage.max);
      for (let tried = 0; tried < stage.max; tried++) {
        const count = 1 + ((first + tried) % stage.max);
        yield [{ type: 'declare', count }, { declared: count }];
      }
    } else if (stage.kind === 'swap') {
      yield [{ type: 'keep' }, {}];
      // Two more stones would hand over the choice, which is never better than making it.
      if (stage.alternative?.type === 'offer-ten') {
        yield [{ type: 'offer-ten' }, { stages: stage.alternative.stages }];
      }
    }
  }

  #movesToTry(position: Position, zone: Zone | undefined): BookMove[] {
    const isAllowed = ({ move }: BookMove): boolean => !zone || isInZone(move, zone, position.size);
    return shuffledWithoutTwins(this.#moves(position).filter(isAllowed), position, this.#seed);
  }

  #moves(position: Position): BookMove[] {
    const moves = this.#looked.get(position) ?? this.#book.moves(this.#query(position));
    this.#looked.set(position, moves);
    return moves;
  }

  #query(position: Position): { position: Position; rule: Rule } {
    return { position, rule: this.#rule };
  }
}

/**
 * The book's answer to a step of an opening rule, or undefined if a search must find it. A lower
 * level takes only Swap's three fair stones from the book, which help neither side.
 */
export function decideByBook(
  book: Book,
  state: GameState,
  { seed, limits, isTopLevel }: { seed: number; limits: SearchLimits; isTopLevel: boolean },
): StepAction | undefined {
  const { position, stages, settings } = state;
  const { rule, opening } = settings;
  const isSwap = isSwapRule(opening);
  if (isSwap && stages[0]?.kind === 'move') {
    const point = fairStone(book, state, seed);
    return point && { type: 'place', point };
  }
  // Stones in a zone with no choice after them are ordinary moves, or lie outside the book.
  if (!isTopLevel || stages.every(({ kind }) => kind === 'move')) return undefined;
  // Swap's choice hangs on one position, which a long search may know better. Renju's hang on dozens.
  if (isSwap && !outweighsSearch(book, { position, rule }, limits)) return undefined;
  return new Planner(book, rule, seed).decide(state);
}
