// Looks ahead through an opening rule's remaining steps, with the book's values at their end.

import type { Book, BookMove } from '../../book/book.ts';
import type { SearchLimits } from '../../engine/api.ts';
import type { StepAction } from '../../game/action.ts';
import { isInZone, type Stage } from '../../game/opening-rule.ts';
import type { GameState } from '../../game/state.ts';
import type { Point } from '../../rules/point.ts';
import { afterMove, type Colour, type Position } from '../../rules/position.ts';
import type { Rule } from '../../rules/rule.ts';
import { equivalentPoints } from '../../rules/symmetry.ts';
import { outweighsSearch } from '../book-move.ts';
import { chance, shuffled } from '../chance.ts';
import { variedMove } from '../variety.ts';
import { fairStone } from './fair-offer.ts';

/**
 * No position is balanced exactly, so a choice of colour is worth at least this. Every position
 * that is nearer to even is as good as the next, which leaves many to choose from.
 */
const WORTH_OF_CHOOSING = 0.53;
/** A position that only looks even after a short search is likely to favour the chooser. */
const STUDIED_NODES = 40_000;
const RISK_IF_UNSTUDIED = 0.05;
const ROUNDING = 1e-9;

type Situation = Pick<GameState, 'position' | 'stages' | 'declared'>;

/** An action, and its expected result for the player who takes it. */
interface Option {
  readonly action: StepAction;
  readonly worth: number;
}

/** Turns the worth to whoever holds Black into the worth to this colour's holder, and back. */
function forHolder(colour: Colour, worth: number): number {
  return colour === 'black' ? worth : 1 - worth;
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
    if (stage.kind === 'offer') return this.#nextOffer(position, offers);
    if (stage.kind === 'choose') return this.#weakestOffer(position, offers);
    if (stage.kind !== 'move' || stages.some(({ kind }) => kind === 'swap')) {
      return this.#best(state)?.action;
    }
    const moves = [...this.#options(state)].flatMap(({ action, worth }) =>
      action.type === 'place' ? { move: action.point, winRate: worth } : [],
    );
    if (moves.length === 0) return undefined;
    moves.sort((a, b) => b.winRate - a.winRate);
    return { type: 'place', point: variedMove(moves, this.#seed, position.stones.size).move };
  }

  #nextOffer(position: Position, offers: readonly Point[]): StepAction | undefined {
    const taken = offers.flatMap((offer) => equivalentPoints(position, offer));
    const next = this.#moves(position).find(({ move }) => !taken.includes(move));
    return next && { type: 'offer', point: next.move };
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
    if (stage?.kind === 'offer') return this.#worthOfOffering(position, stage.count ?? declared);
    const worth = stage ? this.#best(situation)?.worth : this.#moves(position).at(0)?.winRate;
    return worth === undefined ? undefined : forHolder(stage?.by ?? position.toMove, worth);
  }

  #best(situation: Situation): Option | undefined {
    const { position, stages } = situation;
    const isChoice = stages[0].kind === 'swap';
    const precedesChoice = !isChoice && stages.some(({ kind }) => kind === 'swap');
    let best: Option | undefined;
    for (const option of this.#options(situation)) {
      if (!best || option.worth > best.worth + ROUNDING) best = option;
      if (precedesChoice && best.worth >= 1 - WORTH_OF_CHOOSING - ROUNDING) break;
    }
    if (!best || !isChoice) return best;
    const risk = this.#book.nodes(this.#query(position)) < STUDIED_NODES ? RISK_IF_UNSTUDIED : 0;
    return { ...best, worth: Math.max(best.worth, WORTH_OF_CHOOSING) + risk };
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
    const subject = `book ${[...position.stones.keys()].join('')}`;
    if (stage.kind === 'move') {
      for (const point of shuffled(this.#pointsFor(position, stage), this.#seed, subject)) {
        yield [{ type: 'place', point }, { position: afterMove(position, point) }];
      }
    } else if (stage.kind === 'declare') {
      const first = Math.floor(chance(this.#seed, subject) * stage.max);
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

  #pointsFor(position: Position, { zone }: Extract<Stage, { kind: 'move' }>): Point[] {
    const points = this.#moves(position).map(({ move }) => move);
    return points.filter((point) => !zone || isInZone(point, zone, position.size));
  }

  /** White keeps the worst of the offers, so this is the rate of the last distinct one. */
  #worthOfOffering(position: Position, count: number): number | undefined {
    const seen = new Set<Point>();
    let offered = 0;
    for (const { move, winRate } of this.#moves(position)) {
      if (seen.has(move)) continue;
      if (++offered === count) return winRate;
      for (const twin of equivalentPoints(position, move)) seen.add(twin);
    }
    return undefined;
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
  const isSwap = opening === 'swap' || opening === 'swap2';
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
