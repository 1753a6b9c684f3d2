import { SaxesParser } from 'saxes';
import { DEFAULT_SIZE, type Move } from '../../rules/position.ts';
import { isOnBoard } from '../../rules/point.ts';
import { pointAsWritten, square } from '../grid.ts';
import { noteOffers } from '../opening-notes.ts';
import type { ReadContext } from '../read-context.ts';
import { checkDepth, refuse } from '../problems.ts';
import { ruleNamedBy } from '../rule-names.ts';
import { addComment, filledIn, lineOf, mainPath } from '../tree.ts';
import type { GameInfo, TreeNode, Winner } from '../tree.ts';

type Attributes = Partial<Record<string, string>>;

interface RawGame {
  readonly attributes: Attributes;
  move: string;
  info: string;
}

/** The items of the lists that games refer to, under keys such as `player 12`. */
type Lists = Map<string, Attributes>;

const LISTED = ['player', 'tournament', 'rule', 'opening', 'city'];
const WINNERS = new Map<string | undefined, Winner>([
  ['1', 'black'],
  ['0', 'white'],
  ['0.5', 'draw'],
]);
const CHUNK_LENGTH = 2 ** 18;
const LIST_ITEM = new RegExp(`<(${LISTED.join('|')})[\\s/>]`, 'i');
const GAME = /<game[\s/>]/gi;

export function isRif(text: string): boolean {
  return /<database[\s>/]/i.test(text.slice(0, 2 ** 14));
}

/** The parser expands no entities but XML's own five, and fetches nothing. */
function parse(
  text: string,
  context: ReadContext,
  lists: Lists,
  onGame?: (game: RawGame) => void,
): void {
  let game: RawGame | undefined;
  const open: string[] = [];
  const parser = new SaxesParser();
  const addText = (part: string): void => {
    const name = open.at(-1);
    if (game && open.at(-2) === 'game' && (name === 'move' || name === 'info')) game[name] += part;
  };
  // XML allows nothing before its declaration, but people put blank lines and titles there.
  const start = text.indexOf('<');
  const linesBefore = text.slice(0, start).split('\n').length - 1;

  parser.on('opentag', (tag) => {
    const name = tag.name.toLowerCase();
    const attributes = tag.attributes as Attributes;
    checkDepth(open.push(name), { line: linesBefore + parser.line });
    if (LISTED.includes(name)) lists.set(`${name} ${attributes.id}`, attributes);
    if (name === 'game') game = { attributes, move: '', info: '' };
  });
  parser.on('closetag', () => {
    if (open.pop() !== 'game' || !game) return;
    onGame?.(game);
    game = undefined;
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    const place = { line: linesBefore + parser.line, column: parser.column };
    refuse('bad-xml', place, message.replace(/^[\d:]+ |\.$/g, ''));
  });
  for (let at = start; at < text.length; at += CHUNK_LENGTH) {
    parser.write(text.slice(at, at + CHUNK_LENGTH));
    if (onGame) context.progress(at / text.length);
  }
  parser.close();
}

function infoOf(game: Attributes, lists: Lists): GameInfo {
  const tournament = lists.get(`tournament ${game.tournament}`);
  const nameOf = (id: string | undefined): string => {
    const player = lists.get(`player ${id}`);
    return [player?.name, player?.surname].filter(Boolean).join(' ');
  };
  return filledIn({
    black: nameOf(game.black),
    white: nameOf(game.white),
    event: tournament?.name,
    round: game.round,
    date: tournament?.start || tournament?.year,
    place: lists.get(`city ${tournament?.city}`)?.name,
    opening: lists.get(`rule ${game.rule ?? tournament?.rule}`)?.name,
    winner: WINNERS.get(game.bresult),
  });
}

function readMoves(text: string): Move[] {
  const words = text.toLowerCase().match(/pass|[a-z]\d+|[^\s,]+/g) ?? [];
  checkDepth(words.length);
  return words.map((word) => (word === 'pass' ? word : pointAsWritten(word)));
}

/** `alt` lists the fifth moves that were turned down. It is used only if it holds nothing but points. */
function readOffers(root: TreeNode, alt: string): void {
  const fifth = mainPath(root).at(5);
  const offers = [...new Set([fifth?.move, ...(alt.toLowerCase().match(/[^\s,;]+/g) ?? [])])];
  if (fifth && offers.length > 1 && offers.every((each) => isOnBoard(each, DEFAULT_SIZE)))
    noteOffers(fifth, offers, DEFAULT_SIZE);
}

export function readRif(text: string, context: ReadContext): void {
  const starts = text.matchAll(GAME);
  for (let count = 1; !starts.next().done; count++) context.expectGames(count);

  // Each game is handed on as it ends, so lists that stand after a game need a pass of their own.
  const lists: Lists = new Map();
  if (LIST_ITEM.test(text.slice(text.search(GAME)))) parse(text, context, lists);
  parse(text, context, lists, ({ attributes, move, info: note }) => {
    const root = lineOf(readMoves(move.normalize('NFKC')));
    addComment(root, note.trim());
    // The syntax of these is not documented, so they stay as text.
    for (const name of ['alt', 'swap', 'btime', 'wtime']) {
      if (attributes[name]) addComment(root, `${name}: ${attributes[name]}`);
    }
    if (attributes.alt) readOffers(root, attributes.alt.normalize('NFKC'));
    const info = infoOf(attributes, lists);
    for (const name of Object.values(info)) context.countExpansion(name.length / 10, text.length);
    const stated = ruleNamedBy(info.opening ?? '');
    const rule = stated ? { stated } : ({ likely: 'renju' } as const);
    context.add({ extent: square(DEFAULT_SIZE), rule, info, root });
  });
}
