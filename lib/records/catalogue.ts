import { findWin } from '../rules/five.ts';
import type { Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';
import { explore, type ExploredMove } from './explorer.ts';
import type { ReadOptions } from './read-context.ts';
import { packGame, unpackGame, type PackedGame } from './pack.ts';
import { finalPosition } from './positions.ts';
import type { Outcome } from './problems.ts';
import { subjectOf } from './puzzle.ts';
import { scanRecords, type FileNotes } from './read.ts';
import { mainPath, type GameInfo } from './tree.ts';

/** One game of one file, as a list shows it. */
export interface Listing {
  readonly file: string;
  readonly index: number;
  readonly info: GameInfo;
  readonly rule: Rule;
  readonly moves: number;
  readonly position: Position;
}

export interface Listings {
  readonly total: number;
  /** How many of them are problems. */
  readonly problems: number;
  readonly first: Listing[];
}

interface Entry {
  readonly file: string;
  readonly index: number;
  readonly game: PackedGame;
}

/** A larger tree is a book of variations, whose main line is not a game that was played. */
const MOST_NODES_IN_GAME = 1000;

/** Whether the text has every word of the query, in any case. */
export function matchesQuery(text: string, query: string): boolean {
  const fold = (each: string): string => each.normalize('NFKC').toLowerCase();
  const folded = fold(text);
  return fold(query)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}

function listingsOf(entries: readonly Entry[], limit: number): Listings {
  const first = entries.slice(0, limit).map(({ file, index, game }): Listing => {
    const tree = unpackGame(game);
    const moves = mainPath(tree.root).filter(({ move }) => move).length;
    return { file, index, info: game.info, rule: game.rule, moves, position: subjectOf(tree) };
  });
  const problems = entries.filter(({ game }) => game.info.goal).length;
  return { total: entries.length, problems, first };
}

/** Files that have been read, kept compactly to be listed, searched and explored. */
export class Catalogue {
  readonly #files = new Map<string, Entry[]>();

  /** A game that has no result but ends in five is given its winner. */
  add(file: string, bytes: Uint8Array, options: ReadOptions): Outcome<FileNotes> {
    const entries: Entry[] = [];
    const outcome = scanRecords(bytes, options, (tree) => {
      const game = packGame(tree);
      const isOpen = !game.info.winner && game.nodes.length <= MOST_NODES_IN_GAME;
      const win = isOpen ? findWin(finalPosition(tree), tree.rule) : undefined;
      if (win) game.info.winner = win.colour;
      entries.push({ file, index: entries.length, game });
    });
    if (outcome.ok) this.#files.set(file, entries);
    return outcome;
  }

  forget(file: string): void {
    this.#files.delete(file);
  }

  game(file: string, index: number): PackedGame | undefined {
    return this.#files.get(file)?.[index]?.game;
  }

  search(files: readonly string[], query: string, limit: number): Listings {
    const matches = ({ game: { info, rule } }: Entry): boolean =>
      matchesQuery([...Object.values({ ...info, winner: '' }), rule].join(' '), query);
    const entries = this.#entriesOf(files);
    return listingsOf(query.trim() ? entries.filter(matches) : entries, limit);
  }

  explore(
    files: readonly string[],
    position: Position,
    rule: Rule,
    limit: number,
  ): { moves: ExploredMove[]; games: Listings; underOtherRules: number } {
    const all = this.#entriesOf(files);
    const entries = all.filter(({ game }) => game.rule === rule);
    const others = all.flatMap(({ game }) => (game.rule === rule ? [] : game));
    const { moves, games } = explore(
      entries.map(({ game }) => game),
      position,
    );
    const reaching = games.map((index) => entries[index]);
    const played = reaching.filter(({ game }) => game.nodes.length <= MOST_NODES_IN_GAME);
    return {
      moves,
      games: { ...listingsOf(played, limit), total: reaching.length },
      underOtherRules: explore(others, position).games.length,
    };
  }

  #entriesOf(files: readonly string[]): Entry[] {
    return files.flatMap((file) => this.#files.get(file) ?? []);
  }
}
