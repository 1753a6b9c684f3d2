import { columnLetter, type Point, placeFromTop } from '../../rules/point.ts';
import { walk, type GameTree, type MarkShape, type Notes, type TreeNode } from '../tree.ts';
import { writeResult, writeRules } from './info.ts';
import { INFO_PROPERTIES, MARK_PROPERTIES, MOVE_TIME, STONE_PROPERTIES } from './properties.ts';
import { FIFTH_MOVES, LARGEST_BOARD_WITH_TT_PASS, SIGN_PROPERTIES } from './properties.ts';
import { escapeValue } from './syntax.ts';

function property(name: string, values: readonly string[]): string {
  return values.length === 0 ? '' : name + values.map((text) => `[${escapeValue(text)}]`).join('');
}

function optional(name: string, value: string | undefined): string {
  return value ? property(name, [value]) : '';
}

export function writePoint(point: Point, size: number): string {
  const { x, y } = placeFromTop(point, size);
  return columnLetter(x) + columnLetter(y);
}

/** The standard allows only capitals in a name, and strict readers refuse a file over one digit. */
function withLegalNames(other: Record<string, string[]>): Map<string, string[]> {
  const legal = new Map<string, string[]>();
  for (const [name, values] of Object.entries(other)) {
    const spelled = name.replace(
      /\d/g,
      (digit) => `XX${columnLetter(Number(digit)).toUpperCase()}`,
    );
    const key = name === '5A' ? FIFTH_MOVES : spelled;
    legal.set(key, [...(legal.get(key) ?? []), ...values]);
  }
  return legal;
}

function writeNotes(notes: Notes, size: number): string {
  const { setUp, sign, marks = [], labels = [], arrows = [], other = {} } = notes;
  const at = (point: Point): string => writePoint(point, size);
  const labelled = ({ point, text }: (typeof labels)[number]): string => `${at(point)}:${text}`;
  const markedWith = (shape: MarkShape): string[] =>
    marks.filter((mark) => mark.shape === shape).map(({ point }) => at(point));
  return [
    ...Object.entries(STONE_PROPERTIES).map(([name, list]) =>
      property(name, setUp?.[list].map(at) ?? []),
    ),
    optional('PL', setUp?.toMove?.[0].toUpperCase()),
    optional(MOVE_TIME, notes.timeMs?.toString()),
    sign ? SIGN_PROPERTIES[sign] : '',
    optional('N', notes.title),
    optional('C', notes.comment),
    property('LB', labels.map(labelled)),
    ...Object.entries(MARK_PROPERTIES).map(([name, shape]) => property(name, markedWith(shape))),
    property(
      'AR',
      arrows.map(({ from, to }) => `${at(from)}:${at(to)}`),
    ),
    ...[...withLegalNames(other)].map(([name, values]) => property(name, values)),
  ].join('');
}

function writeNode({ move, colour, notes }: TreeNode, size: number): string {
  // RenLib stops at an empty move.
  const pass = size <= LARGEST_BOARD_WITH_TT_PASS ? 'tt' : '';
  const point = move && move !== 'pass' ? writePoint(move, size) : pass;
  const played = move ? `${colour === 'black' ? 'B' : 'W'}[${point}]` : '';
  return notes ? played + writeNotes(notes, size) : played;
}

function writeHeader(game: GameTree): string {
  return [
    `FF[4]GM[4]CA[UTF-8]AP[Wuzi]SZ[${game.size}]`,
    optional('RU', writeRules(game)),
    ...Object.entries(INFO_PROPERTIES).map(([name, field]) => optional(name, game.info[field])),
    optional('RE', writeResult(game.info)),
  ].join('');
}

/** SGF holds everything that a `GameTree` does. */
export function writeSgf(game: GameTree): string {
  const parts: string[] = [];
  const branches = (parent: TreeNode | undefined): boolean => !parent || parent.children.length > 1;
  walk(game.root, {
    enter(node, parent) {
      const opening = parent ? (branches(parent) ? '\n(;' : ';') : `(;${writeHeader(game)}`;
      parts.push(opening + writeNode(node, game.size));
    },
    leave(_, parent) {
      if (branches(parent)) parts.push(')');
    },
  });
  return `${parts.join('')}\n`;
}
