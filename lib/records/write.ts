import { formatMoves, formatPosition, positionAfter } from '../rules/notation.ts';
import { DEFAULT_SIZE, type Move } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';
import type { Detect } from './charset-names.ts';
import { detectCharset } from './detect-charset.ts';
import { writePsq } from './formats/piskvork.ts';
import { writePos } from './formats/pos.ts';
import { SHORT_LINE } from './lists/group-lines.ts';
import { sizeFor } from './lists/move-list.ts';
import { PART_NAMES, partsOf, type Part } from './losses.ts';
import { subjectOf } from './puzzle.ts';
import { mainLine, movesBetween } from './positions.ts';
import { attempt, refuse, type Outcome } from './problems.ts';
import { writeLib } from './renlib/write.ts';
import { writeSgf } from './sgf/write.ts';
import type { GameTree } from './tree.ts';
import { WRITE_FORMATS, type WriteFormat } from './write-formats.ts';

export interface Written {
  readonly bytes: Uint8Array;
  /** What the games have and the format cannot hold. */
  readonly losses: readonly Part[];
}

interface Writer {
  readonly holds: readonly Part[];
  /** What a reader guesses, if the format states no rule. */
  readonly rule?: Rule;
  /** Absent if the format states the size. */
  keepsSize?(game: GameTree): boolean;
  /** Whether a file with this game and others will be read back as separate games. */
  keepsApart?(game: GameTree): boolean;
  write(games: Iterable<GameTree>, detect: Detect, onUnicode: () => void): Uint8Array | string;
}

const ALL_PARTS = Object.keys(PART_NAMES) as Part[];

/** The main line from an empty board. A side that does not move in its turn is given a pass. */
function movesOf(game: GameTree): Move[] {
  const { start, moves } = mainLine(game);
  return [...(movesBetween(positionAfter([], game.size), start) ?? []), ...moves];
}

const isSetUp = (game: GameTree): boolean => mainLine(game).start.stones.size > 0;

/** A position with set-up stones has a notation of its own. */
function writeListLine(game: GameTree): string {
  return `${isSetUp(game) ? formatPosition(subjectOf(game)) : formatMoves(movesOf(game))}\n`;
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
    holds: ['order', 'players', 'times'],
    rule: 'freestyle',
    write: (games) => writePsq(firstOf(games)),
  },
  lib: {
    holds: ['order', 'variations', 'passes', 'comments', 'labels', 'start'],
    rule: 'renju',
    keepsSize: isUsualSize,
    write: writeLib,
  },
  pos: {
    holds: ['order', 'passes'],
    rule: 'renju',
    keepsSize: isUsualSize,
    write: (games) => writePos(movesOf(firstOf(games))),
  },
  moves: {
    holds: ['set-up', 'passes'],
    rule: 'freestyle',
    keepsApart: (game) => isSetUp(game) || movesOf(game).length > SHORT_LINE,
    keepsSize: (game) => isUsualSize(game) || game.size === sizeFor(movesOf(game)),
    write: (games) => Array.from(games, writeListLine).join(''),
  },
};

/** Of several games, psq and pos take the first, and lib merges them into one tree. */
export function writeRecords(games: Iterable<GameTree>, format: WriteFormat): Outcome<Written> {
  return writeGames(games, format, detectCharset);
}

/** Like `writeRecords`, for a caller that loads the detector of character sets itself. */
export function writeGames(
  games: Iterable<GameTree>,
  format: WriteFormat,
  detect: Detect,
): Outcome<Written> {
  if (!Object.hasOwn(WRITERS, format)) {
    throw new TypeError(`Unknown format "${format}": choose from ${WRITE_FORMATS.join(', ')}.`);
  }
  const { holds, rule, keepsSize, keepsApart, write } = WRITERS[format];
  const parts = new Set<Part>();
  let count = 0;
  let stayApart = false;
  // The games may come from a generator, so each is looked at on its way to the writer.
  function* inspected(): Iterable<GameTree> {
    for (const game of games) {
      for (const part of partsOf(game)) parts.add(part);
      if (game.rule !== rule) parts.add('rule');
      if (!parts.has('size') && keepsSize?.(game) === false) parts.add('size');
      stayApart ||= keepsApart?.(game) ?? false;
      count++;
      yield game;
    }
  }
  return attempt(() => {
    const content = write(holds === ALL_PARTS ? games : inspected(), detect, () =>
      parts.add('text'),
    );
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    if (count > 1 && !stayApart) parts.add('games');
    return { bytes, losses: ALL_PARTS.filter((part) => parts.has(part) && !holds.includes(part)) };
  });
}

export function describeLosses(format: WriteFormat, losses: readonly Part[]): string {
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  return `The ${format} format cannot hold ${list.format(losses.map((part) => PART_NAMES[part]))}.`;
}
