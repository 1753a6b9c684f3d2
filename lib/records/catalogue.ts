import { bestFirst } from '../base/best-first.ts';
import { findWin } from '../rules/five.ts';
import { COLOURS, type Colour, type Position } from '../rules/position.ts';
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

export interface ExploreOptions {
  /** How many games to list. */
  readonly limit: number;
  /** Words of a player's name, and the colour that they must have had. */
  readonly player?: string;
  readonly colour?: Colour;
  /** Files that give only their comments, because they repeat the games that they began as. */
  readonly studies?: readonly string[];
}

export interface Explored {
  readonly moves: ExploredMove[];
  readonly games: Listings;
  readonly comments: { readonly text: string; readonly info: GameInfo }[];
  /** Who reaches the position most often. */
  readonly players: string[];
  readonly underOtherRules: number;
}

interface Entry {
  readonly file: string;
  readonly index: number;
  readonly game: PackedGame;
}

/** A larger tree is a book of variations, whose main line is not a game that was played. */
const MOST_NODES_IN_GAME = 1000;

const MOST_COMMENTS = 5;
const LONGEST_COMMENT = 500;
const MOST_PLAYERS = 20;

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

function firstComments(comments: Explored['comments']): Explored['comments'] {
  const byText = new Map<string, GameInfo>();
  for (const { text, info } of comments) {
    const shown = text.length > LONGEST_COMMENT ? `${text.slice(0, LONGEST_COMMENT)}…` : text;
    if (byText.size < MOST_COMMENTS && !byText.has(shown)) byText.set(shown, info);
  }
  return [...byText].map(([text, info]) => ({ text, info }));
}

function commonestPlayers(entries: readonly Entry[]): string[] {
  const counts = new Map<string, number>();
  for (const { game } of entries) {
    for (const name of [game.info.black, game.info.white])
      if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return bestFirst([...counts.keys()], (name) => counts.get(name) ?? 0).slice(0, MOST_PLAYERS);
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

  /** A game that comes from no file, under a name of its own. */
  addGame(file: string, game: PackedGame): void {
    this.#files.set(file, [{ file, index: 0, game }]);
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
    { limit, player = '', colour, studies = [] }: ExploreOptions,
  ): Explored {
    const sides = colour ? [colour] : COLOURS;
    const fitting = new Map<string, boolean>();
    // A database has far fewer names than games.
    const fits = (name: string): boolean => {
      if (!fitting.has(name)) fitting.set(name, matchesQuery(name, player));
      return fitting.get(name) === true;
    };
    const isWanted = ({ game }: Entry): boolean =>
      !player.trim() || sides.some((side) => fits(game.info[side] ?? ''));
    const hasRule = ({ game }: Entry): boolean => game.rule === rule;
    const exploreAll = (entries: readonly Entry[]): ReturnType<typeof explore> =>
      explore(
        entries.map(({ game }) => game),
        position,
      );

    const all = this.#entriesOf(files).filter(isWanted);
    const [entries, noted] = [all, this.#entriesOf(studies).filter(isWanted)].map((each) =>
      each.filter(hasRule),
    );
    const [found, foundInStudies] = [entries, noted].map(exploreAll);
    const reaching = found.games.map((index) => entries[index]);
    const played = reaching.filter(({ game }) => game.nodes.length <= MOST_NODES_IN_GAME);
    return {
      moves: found.moves,
      games: { ...listingsOf(played, limit), total: reaching.length },
      comments: firstComments([
        ...foundInStudies.comments.map(({ game, text }) => ({ text, info: noted[game].game.info })),
        ...found.comments.map(({ game, text }) => ({ text, info: entries[game].game.info })),
      ]),
      players: commonestPlayers(reaching),
      underOtherRules: exploreAll(all.filter((entry) => !hasRule(entry))).games.length,
    };
  }

  #entriesOf(files: readonly string[]): Entry[] {
    return files.flatMap((file) => this.#files.get(file) ?? []);
  }
}
