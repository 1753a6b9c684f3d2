import { isOnBoard, type Point } from '../../rules/point.ts';
import { DEFAULT_SIZE, type Move } from '../../rules/position.ts';
import { readHeading, textLine, type TextLine } from '../formats/text-lines.ts';
import { pointAsWritten, square } from '../grid.ts';
import { LESSON_ROUTE, LINK_ROUTE, readLink } from '../link.ts';
import { sizeFor } from '../lists/move-list.ts';
import { movesIn } from '../lists/tokens.ts';
import { refuse, type Place } from '../problems.ts';
import type { FoundGame, ReadContext } from '../read-context.ts';
import { lineOf, notesOf } from '../tree.ts';
import { tokensOf } from './fields.ts';

// Links that hold their game in the address itself. Nothing is downloaded.

type Site = (fragment: string, place: Place, context: ReadContext) => FoundGame[];

/** It leaves out a query, and the sentence around the address, which in Chinese has no spaces. */
const FRAGMENT = String.raw`([^\s<>()"'\]]*?)(?:/?(?:\?\w+=[\w=&-]*)?[.,;。!?]{0,3}(?=[\s<]|[>()"'\]](?!\w)|$)|[.,;。!?](?=[^\s!-~]))`;

function movesOf(text: string, place: Place): Move[] {
  const words = text.toLowerCase().match(/[a-z]\d{1,2}|.+/g) ?? [];
  return words.map((word) =>
    /^[a-z]\d+$/.test(word) ? pointAsWritten(word) : refuse('unexpected', place, word),
  );
}

const gomocalc: Site = (fragment, place, context) => {
  const moves = movesOf(fragment, place);
  if (moves.length === 0) refuse('bad-link', place);
  const extent = context.guessExtent(sizeFor(moves));
  return [{ extent, rule: { likely: 'freestyle' }, info: {}, root: lineOf(moves) }];
};

/** `g` is the game, `b` and `w` are further stones, `p` marked points, and `o:i` lets White start. */
const renjuNote: Site = (fragment, place, context) => {
  const parts = new Map<string, string>();
  for (const part of fragment.toLowerCase().split(',')) {
    const [, key, value] =
      /^([gbwpl](?=:)|(?:c|gid)(?=:\d+$)|o(?=:i$)):(.*)$/.exec(part) ??
      refuse('unexpected', place, part);
    parts.set(key, value);
  }
  const pointsOf = (key: string): Point[] =>
    movesOf(parts.get(key) ?? '', place).map((point) =>
      isOnBoard(point, DEFAULT_SIZE) ? point : refuse('bad-stone', place, point),
    );
  const toMove = parts.has('o') ? 'white' : 'black';
  const root = lineOf(movesOf(parts.get('g') ?? '', place), toMove);
  const [black, white, marked] = ['b', 'w', 'p'].map(pointsOf);
  if (black.length + white.length > 0) notesOf(root).setUp = { black, white, empty: [], toMove };
  else if (root.children.length === 0) refuse('unknown-link', place);
  if (marked.length > 0) notesOf(root).marks = marked.map((point) => ({ point, shape: 'circle' }));
  if (parts.has('l')) context.warn('left-out', place, `l:${parts.get('l')}`);
  return [{ extent: square(DEFAULT_SIZE), rule: { likely: 'renju' }, info: {}, root }];
};

const wuzi: Site = (fragment, place) => {
  const read = readLink(fragment.replace(/(\/\d+)?(@\w+)?$/, ''));
  if (!read.ok) refuse(read.error.code, place, read.error.found);
  return read.value.map(({ size, rule, ruleIsGuess, info, root }) => ({
    extent: square(size),
    rule: ruleIsGuess ? { likely: rule } : { stated: rule },
    info,
    root,
  }));
};

const SITES = Object.entries({
  [String.raw`gomocalc\.com[\w/.?=&-]{0,99}#/?`]: gomocalc,
  [String.raw`renju-note\.com[\w/.?=&-]{0,99}#`]: renjuNote,
  [`#(?:${LINK_ROUTE}|${LESSON_ROUTE})`]: wuzi,
}).map(([start, read]) => ({ pattern: new RegExp(start + FRAGMENT, 'gi'), read }));

const isAddress = ({ plain }: TextLine): boolean =>
  /https?:\/\/|www\.|\.com\/|#\/(analyse|lesson)/i.test(plain);
const hasMoves = ({ plain }: TextLine): boolean => movesIn(tokensOf(plain)).length > 1;

/** An address beside a list of moves only says where they came from. */
export function isAddresses(sample: readonly TextLine[]): boolean {
  const withoutAddress = (line: TextLine): TextLine =>
    textLine(
      line.text.replace(/\S+/g, (word) => (/[/#]/.test(word) ? '' : word)),
      line.line,
    );
  const hasMove = (line: TextLine): boolean => hasMoves(line) || /^[a-z]\d+$/i.test(line.plain);
  return sample.some(isAddress) && !sample.map(withoutAddress).some(hasMove);
}

export function readAddresses(lines: readonly TextLine[], context: ReadContext): void {
  let heading: TextLine[] = [];
  for (const each of lines) {
    const place = { line: each.line };
    if (!isAddress(each)) {
      if (hasMoves(each)) context.warn('left-out', place, each.text);
      else heading.push(each);
      continue;
    }
    // Messengers escape the colons and commas.
    const address = each.plain.replace(/%(2c|3a|23)/gi, decodeURIComponent);
    const [before, title] = [context.games, readHeading(heading, context)];
    for (const { pattern, read } of SITES) {
      for (const [, fragment] of address.matchAll(pattern)) {
        for (const game of read(fragment, place, context))
          context.add({ ...game, info: { ...title, ...game.info } });
      }
    }
    if (context.games === before) refuse('unknown-link', place);
    heading = [];
  }
  for (const { line, text } of heading) context.warn('left-out', { line }, text);
}
