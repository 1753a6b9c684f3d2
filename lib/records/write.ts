import { formatMoves, formatPosition } from '../rules/notation.ts';
import { DEFAULT_SIZE, type Move } from '../rules/position.ts';
import { writePsq } from './formats/piskvork.ts';
import { writePos } from './formats/pos.ts';
import { SHORT_LINE } from './lists/group-lines.ts';
import { sizeFor } from './lists/move-list.ts';
import { PART_NAMES, partsOf, type Part } from './losses.ts';
import { mainLine } from './positions.ts';
import { attempt, refuse, type Outcome } from './problems.ts';
import { writeLib } from './renlib/write.ts';
import { writeSgf } from './sgf/write.ts';
import { mainPath, type GameTree } from './tree.ts';
import { WRITE_FORMATS, type WriteFormat } from './write-formats.ts';

export interface Written {
  readonly bytes: Uint8Array;
  /** What the games have and the format cannot hold. */
  readonly losses: readonly Part[];
}

interface Writer {
  readonly holds: readonly Part[];
  keepsSize(game: GameTree): boolean;
  /** Whether a file with this game and others will be read back as separate games. */
  keepsApart(game: GameTree): boolean;
  write(games: Iterable<GameTree>): Uint8Array | string;
}

const ALL_PARTS = Object.keys(PART_NAMES) as Part[];

/** `mainLine` adds passes to keep each move's colour, which is pointless once set-up stones are lost. */
function movesOf(game: GameTree): readonly Move[] {
  const path = mainPath(game.root);
  if (!path.some(({ notes }) => notes?.setUp)) return mainLine(game).moves;
  return path.flatMap(({ move }) => move ?? []);
}

/** A position without moves has a notation of its own. */
function writeListLine(game: GameTree): string {
  const moves = movesOf(game);
  const start = moves.length === 0 ? mainLine(game).start : undefined;
  return `${start?.stones.size ? formatPosition(start) : formatMoves(moves)}\n`;
}

function firstOf(games: Iterable<GameTree>): GameTree {
  for (const game of games) return game;
  return refuse('no-games');
}

const isUsualSize = ({ size }: GameTree): boolean => size === DEFAULT_SIZE;

const WRITERS: Record<WriteFormat, Writer> = {
  sgf: {
    holds: ALL_PARTS,
    keepsApart: () => true,
    keepsSize: () => true,
    write: (games) => Array.from(games, writeSgf).join(''),
  },
  psq: {
    holds: ['players', 'times'],
    keepsApart: () => false,
    keepsSize: () => true,
    write: (games) => writePsq(firstOf(games)),
  },
  lib: {
    holds: ['variations', 'passes', 'comments', 'labels'],
    keepsApart: () => false,
    keepsSize: isUsualSize,
    write: writeLib,
  },
  pos: {
    holds: ['passes'],
    keepsApart: () => false,
    keepsSize: isUsualSize,
    write: (games) => writePos(movesOf(firstOf(games))),
  },
  moves: {
    holds: ['passes'],
    keepsApart: (game) => movesOf(game).length > SHORT_LINE,
    keepsSize: (game) => game.size === sizeFor(movesOf(game)),
    write: (games) => Array.from(games, writeListLine).join(''),
  },
};

/**
 * Of several games, psq and pos take the first, and lib merges them into one tree.
 * The games are gone through twice, so they must not come from a generator.
 */
export function writeRecords(games: Iterable<GameTree>, format: WriteFormat): Outcome<Written> {
  if (!Object.hasOwn(WRITERS, format)) {
    throw new TypeError(`Unknown format "${format}": choose from ${WRITE_FORMATS.join(', ')}.`);
  }
  const { holds, keepsSize, keepsApart, write } = WRITERS[format];
  const parts = new Set<Part>();
  let count = 0;
  let stayApart = false;
  for (const game of holds === ALL_PARTS ? [] : games) {
    for (const part of partsOf(game)) parts.add(part);
    if (!parts.has('size') && !keepsSize(game)) parts.add('size');
    stayApart ||= keepsApart(game);
    count++;
  }
  if (count > 1 && !stayApart) parts.add('games');
  const losses = ALL_PARTS.filter((part) => parts.has(part) && !holds.includes(part));
  return attempt(() => {
    const content = write(games);
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    return { bytes, losses };
  });
}

export function describeLosses(format: WriteFormat, losses: readonly Part[]): string {
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  return `The ${format} format cannot hold ${list.format(losses.map((part) => PART_NAMES[part]))}.`;
}
