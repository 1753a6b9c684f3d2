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
  /** Absent if the format states the size. */
  keepsSize?(game: GameTree): boolean;
  /** Whether a file with this game and others will be read back as separate games. */
  keepsApart?(game: GameTree): boolean;
  write(games: Iterable<GameTree>): Uint8Array | string;
}

const ALL_PARTS = Object.keys(PART_NAMES) as Part[];

/** Where a side moves twice the other is given a pass, unless set-up stones are lost anyway. */
function movesOf({ root }: GameTree): Move[] {
  const path = mainPath(root);
  const keepsColours = !path.some(({ notes }) => notes?.setUp);
  const moves: Move[] = [];
  for (const { move, colour } of path) {
    if (!move) continue;
    if (keepsColours && (colour === 'black') !== (moves.length % 2 === 0)) moves.push('pass');
    moves.push(move);
  }
  return moves;
}

/** A position without moves has a notation of its own. */
function writeListLine(game: GameTree): string {
  const moves = movesOf(game);
  const start = moves.length === 0 ? mainLine(game).start : undefined;
  return `${start?.stones.size ? formatPosition(start) : formatMoves(moves)}\n`;
}

/** It goes through the other games too, so that what they lose is found. */
function firstOf(games: Iterable<GameTree>): GameTree {
  let first: GameTree | undefined;
  for (const game of games) first ??= game;
  return first ?? refuse('no-games');
}

const isUsualSize = ({ size }: GameTree): boolean => size === DEFAULT_SIZE;

const WRITERS: Record<WriteFormat, Writer> = {
  sgf: {
    holds: ALL_PARTS,
    write: (games) => Array.from(games, writeSgf).join(''),
  },
  psq: {
    holds: ['players', 'times'],
    write: (games) => writePsq(firstOf(games)),
  },
  lib: {
    holds: ['variations', 'passes', 'comments', 'labels'],
    keepsSize: isUsualSize,
    write: writeLib,
  },
  pos: {
    holds: ['passes'],
    keepsSize: isUsualSize,
    write: (games) => writePos(movesOf(firstOf(games))),
  },
  moves: {
    holds: ['passes'],
    keepsApart: (game) => movesOf(game).length > SHORT_LINE,
    keepsSize: (game) => isUsualSize(game) || game.size === sizeFor(movesOf(game)),
    write: (games) => Array.from(games, writeListLine).join(''),
  },
};

/** Of several games, psq and pos take the first, and lib merges them into one tree. */
export function writeRecords(games: Iterable<GameTree>, format: WriteFormat): Outcome<Written> {
  if (!Object.hasOwn(WRITERS, format)) {
    throw new TypeError(`Unknown format "${format}": choose from ${WRITE_FORMATS.join(', ')}.`);
  }
  const { holds, keepsSize, keepsApart, write } = WRITERS[format];
  const parts = new Set<Part>();
  let count = 0;
  let stayApart = false;
  // The games may come from a generator, so each is looked at on its way to the writer.
  function* inspected(): Iterable<GameTree> {
    for (const game of games) {
      for (const part of partsOf(game)) parts.add(part);
      if (!parts.has('size') && keepsSize?.(game) === false) parts.add('size');
      stayApart ||= keepsApart?.(game) ?? false;
      count++;
      yield game;
    }
  }
  return attempt(() => {
    const content = write(holds === ALL_PARTS ? games : inspected());
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    if (count > 1 && !stayApart) parts.add('games');
    return { bytes, losses: ALL_PARTS.filter((part) => parts.has(part) && !holds.includes(part)) };
  });
}

export function describeLosses(format: WriteFormat, losses: readonly Part[]): string {
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  return `The ${format} format cannot hold ${list.format(losses.map((part) => PART_NAMES[part]))}.`;
}
