import { SaxesParser } from 'saxes';
import { DEFAULT_SIZE, type Move } from '../../rules/position.ts';
import { pointAsWritten, square } from '../grid.ts';
import type { ReadContext } from '../read-context.ts';
import { MAX_DEPTH, MAX_GAMES } from '../limits.ts';
import { refuse } from '../problems.ts';
import { ruleNamedBy } from '../rule-names.ts';
import { addComment, lineOf, type GameInfo, type Winner } from '../tree.ts';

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
/** The share of the time that goes on the XML. The rest goes on the games. */
const XML_SHARE = 0.6;

export function isRif(text: string): boolean {
  return /<database[\s>/]/i.test(text.slice(0, 2 ** 14));
}

/** The parser expands no entities but XML's own five, and fetches nothing. */
function parse(text: string, context: ReadContext): { games: RawGame[]; lists: Lists } {
  const games: RawGame[] = [];
  const lists: Lists = new Map();
  const open: string[] = [];
  const parser = new SaxesParser();
  const addText = (part: string): void => {
    const [name, game] = [open.at(-1), games.at(-1)];
    if (game && open.at(-2) === 'game' && (name === 'move' || name === 'info')) game[name] += part;
  };
  // XML allows nothing before its declaration, but people put blank lines and titles there.
  const start = text.indexOf('<');
  const linesBefore = text.slice(0, start).split('\n').length - 1;

  parser.on('opentag', (tag) => {
    const name = tag.name.toLowerCase();
    const attributes = tag.attributes as Attributes;
    if (open.push(name) > MAX_DEPTH) refuse('too-deep', { line: linesBefore + parser.line });
    if (LISTED.includes(name)) lists.set(`${name} ${attributes.id}`, attributes);
    if (name === 'game') games.push({ attributes, move: '', info: '' });
    if (games.length > MAX_GAMES) refuse('too-many-games');
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    const place = { line: linesBefore + parser.line, column: parser.column };
    refuse('bad-xml', place, message.replace(/^[\d:]+ |\.$/g, ''));
  });
  for (let at = start; at < text.length; at += CHUNK_LENGTH) {
    parser.write(text.slice(at, at + CHUNK_LENGTH));
    context.progress((XML_SHARE * at) / text.length);
  }
  parser.close();
  return { games, lists };
}

function infoOf(game: Attributes, lists: Lists): GameInfo {
  const tournament = lists.get(`tournament ${game.tournament}`);
  const nameOf = (id: string | undefined): string => {
    const player = lists.get(`player ${id}`);
    return [player?.name, player?.surname].filter(Boolean).join(' ');
  };
  const fields: GameInfo = {
    black: nameOf(game.black),
    white: nameOf(game.white),
    event: tournament?.name,
    round: game.round,
    date: tournament?.start || tournament?.year,
    place: lists.get(`city ${tournament?.city}`)?.name,
    opening: lists.get(`rule ${game.rule ?? tournament?.rule}`)?.name,
    winner: WINNERS.get(game.bresult),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

function readMoves(text: string): Move[] {
  const words = text.toLowerCase().match(/pass|[a-z]\d+|[^\s,]+/g) ?? [];
  if (words.length > MAX_DEPTH) refuse('too-deep');
  return words.map((word) => (word === 'pass' ? word : pointAsWritten(word)));
}

export function readRif(text: string, context: ReadContext): void {
  const { games, lists } = parse(text, context);
  for (const [index, { attributes, move, info: note }] of games.entries()) {
    const root = lineOf(readMoves(move.normalize('NFKC')));
    addComment(root, note.trim());
    // The syntax of these is not documented, so they stay as text.
    for (const name of ['alt', 'swap', 'btime', 'wtime']) {
      if (attributes[name]) addComment(root, `${name}: ${attributes[name]}`);
    }
    const info = infoOf(attributes, lists);
    const stated = ruleNamedBy(info.opening ?? '');
    const rule = stated ? { stated } : ({ likely: 'renju' } as const);
    context.add({ extent: square(DEFAULT_SIZE), rule, info, root });
    context.progress(XML_SHARE + ((1 - XML_SHARE) * index) / games.length);
  }
}
