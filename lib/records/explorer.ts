import { allPoints } from '../rules/point.ts';
import type { Colour, Move, Position } from '../rules/position.ts';
import { SYMMETRIES, transformPoint } from '../rules/symmetry.ts';
import { indexOfPoint, POINTS } from './grid.ts';
import { colourOfNode, moveCodeOf, moveOfCode, NO_MOVE, PASS, subtreeSizeOf } from './pack.ts';
import type { PackedGame } from './pack.ts';
import type { Winner } from './tree.ts';

export interface ExploredMove {
  readonly move: Move;
  /** How many games and books of variations have it. Each counts once. */
  games: number;
  /** Of the games that have it in their main line, and have a result. */
  readonly results: Record<Winner, number>;
  /** What the first game with a comment on it says. */
  comment?: string;
}

interface Exploration {
  /** The most played first. */
  readonly moves: ExploredMove[];
  /** The indices of the games that reach the position. */
  readonly games: number[];
  /** What those games say where they reach it. */
  readonly comments: { readonly game: number; readonly text: string }[];
}

/** A node to visit, with the stones above it and the symmetries under which they all match. */
interface Step {
  readonly index: number;
  readonly stones: number;
  readonly symmetries: number;
  readonly isMain: boolean;
}

interface FoundMove {
  readonly code: number;
  readonly isMain: boolean;
  readonly comment: string | undefined;
}

/** What one game has at the position. */
interface Found {
  /** Under a key that equivalent moves share. */
  readonly moves: Map<number, FoundMove>;
  readonly comments: string[];
}

/** A comment on the empty board is about the game, and not about a position. */
function commentAt({ notes }: PackedGame, index: number, stones: number): string | undefined {
  const own = stones > 0 ? notes?.get(index) : undefined;
  return own && ([own.title, own.comment].filter(Boolean).join('\n').trim() || undefined);
}

const EVERY_SYMMETRY = 2 ** SYMMETRIES.length - 1;

/**
 * Finds a position in any orientation and by any order of moves. It needs no index: a line is
 * left at its first stone that the position lacks, which for most games is among the first few.
 */
class Matcher {
  readonly #position: Position;
  /** For each symmetry, where each point of a record lands on the board that is shown. */
  readonly #images: Uint16Array[];
  /** For each point of a record, a bit for each symmetry that lands it on a stone of this colour. */
  readonly #fits: Record<Colour, Uint8Array>;

  constructor(position: Position) {
    const { size, stones } = position;
    this.#position = position;
    this.#fits = { black: new Uint8Array(POINTS.length), white: new Uint8Array(POINTS.length) };
    this.#images = SYMMETRIES.map((symmetry, bit) => {
      const images = new Uint16Array(POINTS.length);
      for (const point of allPoints(size)) {
        const image = transformPoint(point, symmetry, size);
        const colour = stones.get(image);
        images[indexOfPoint(point)] = indexOfPoint(image);
        if (colour) this.#fits[colour][indexOfPoint(point)] |= 1 << bit;
      }
      return images;
    });
  }

  findIn(game: PackedGame): Found | undefined {
    const { nodes } = game;
    let found: Found | undefined;
    const steps: Step[] = [{ index: 0, stones: 0, symmetries: EVERY_SYMMETRY, isMain: true }];
    for (let step = steps.pop(); step; step = steps.pop()) {
      const { index, stones, symmetries, isMain } = this.#enter(game, step);
      if (symmetries === 0) continue;
      const isThere = stones === this.#position.stones.size;
      if (isThere) found ??= { moves: new Map(), comments: [] };
      const comment = isThere && commentAt(game, index, stones);
      if (comment) found?.comments.push(comment);
      const end = index + subtreeSizeOf(nodes[index]);
      for (let child = index + 1; child < end; child += subtreeSizeOf(nodes[child])) {
        const next = { index: child, stones, symmetries, isMain: isMain && child === index + 1 };
        const code = moveCodeOf(nodes[child]);
        if (isThere && code !== NO_MOVE && colourOfNode(nodes[child]) === this.#position.toMove) {
          const images = this.#imagesOf(code, symmetries);
          const key = Math.max(...images);
          const comment = commentAt(game, child, stones + 1);
          if (next.isMain || !found?.moves.has(key))
            found?.moves.set(key, { code: images[0], isMain: next.isMain, comment });
        }
        if (!isThere || code >= PASS) steps.push(next);
      }
    }
    return found;
  }

  #enter({ nodes, notes }: PackedGame, step: Step): Step {
    let { stones, symmetries } = step;
    const add = (colour: Colour, point: number): void => {
      symmetries &= this.#fits[colour][point];
      stones++;
    };
    const setUp = notes?.get(step.index)?.setUp;
    // Once stones are taken off, those that were played no longer say what is on the board.
    if (setUp?.empty.length && stones > 0) symmetries = 0;
    for (const point of setUp?.black ?? []) add('black', indexOfPoint(point));
    for (const point of setUp?.white ?? []) add('white', indexOfPoint(point));
    const node = nodes[step.index];
    if (moveCodeOf(node) < PASS) add(colourOfNode(node), moveCodeOf(node));
    return { ...step, stones, symmetries };
  }

  /** In a symmetric position several points are the same move. The record's own comes first. */
  #imagesOf(code: number, symmetries: number): number[] {
    if (code === PASS) return [code];
    return this.#images.filter((_, bit) => symmetries & (1 << bit)).map((images) => images[code]);
  }
}

/** The moves that these games play from a position. Games on another board are passed over. */
export function explore(games: readonly PackedGame[], position: Position): Exploration {
  const matcher = new Matcher(position);
  const moves = new Map<number, ExploredMove>();
  const reaching: number[] = [];
  const comments: Exploration['comments'] = [];
  for (const [index, game] of games.entries()) {
    const found = game.size === position.size ? matcher.findIn(game) : undefined;
    if (found) reaching.push(index);
    for (const text of found?.comments ?? []) comments.push({ game: index, text });
    for (const [key, { code, isMain, comment }] of found?.moves ?? []) {
      const results = { black: 0, white: 0, draw: 0 };
      const entry: ExploredMove = moves.get(key) ?? {
        move: moveOfCode(code) ?? 'pass',
        games: 0,
        results,
      };
      moves.set(key, entry);
      entry.games++;
      if (comment) entry.comment ??= comment;
      if (isMain && game.info.winner) entry.results[game.info.winner]++;
    }
  }
  return {
    moves: [...moves.values()].sort((a, b) => b.games - a.games),
    games: reaching,
    comments,
  };
}
