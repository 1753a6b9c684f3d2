import { DEFAULT_SIZE, MAX_SIZE, type Colour } from '../../rules/position.ts';
import { textLine } from '../formats/text-lines.ts';
import { pointFromTop, square } from '../grid.ts';
import { checkDepth, refuse } from '../problems.ts';
import { rowOf, stonesOn } from './diagram-rows.ts';
import type { Fields } from './fields.ts';
import { placeOf, refuseShape, type Json } from './json-syntax.ts';
import { colourNamed } from '../sides.ts';

// The ways in which programs write stones in JSON, other than as the names of points.

export interface Stone {
  readonly json: Json;
  /** A name, or the column and the row from 0 at the top left. */
  readonly point: string | readonly [number, number];
  readonly colour?: Colour;
}

/** As the Kaibao app lists a problem's stones: a point, and 1 for Black or 2 for White. */
export const COLOURED_POINT = /^\s*([a-z]\d{1,2})\s*,\s*([12])\s*$/i;
const PARTS = [
  /^(x|col|column)$/i,
  /^(y|row)$/i,
  /^(colou?r|player|side|stone)$/i,
  /^(pos|position|point|move|coord)$/i,
];

function stoneOf(json: Json): Stone {
  const { value } = json;
  if (typeof value === 'string') {
    const [, point, side] =
      COLOURED_POINT.exec(value) ?? refuse('unexpected', placeOf(json), value);
    return { json, point, colour: colourNamed(side) };
  }
  if (!value || typeof value !== 'object' || (Array.isArray(value) && value.length > 3))
    refuseShape(json);
  const parts = Array.isArray(value)
    ? value
    : PARTS.map((name) => [...value].find(([key]) => name.test(key))?.[1]);
  const [x, y, side, name] = parts.map((part) => part?.value);
  const colour = side === undefined ? undefined : (colourNamed(String(side)) ?? refuseShape(json));
  if (typeof name === 'string') return { json, point: name, colour };
  if (!Number.isInteger(x) || !Number.isInteger(y)) refuseShape(json);
  return { json, point: [Number(x), Number(y)], colour };
}

/** One stone or a list of them. Undefined for what is plain text, or a list of plain texts. */
export function stonesIn(json: Json): Stone[] | undefined {
  const { value } = json;
  if (value instanceof Map) return [stoneOf(json)];
  if (!Array.isArray(value) || value.length === 0) return undefined;
  const first = value[0].value;
  if (typeof first === 'string' && !COLOURED_POINT.test(first)) return undefined;
  checkDepth(value.length, placeOf(json));
  return typeof first === 'number' && value.length === 2 ? [stoneOf(json)] : value.map(stoneOf);
}

/** The smallest usual board on which every numbered point lies. */
export function sizeForNumbers(stones: readonly Stone[]): number {
  const numbers = stones.flatMap(({ point }) => (typeof point === 'string' ? [] : point));
  return [DEFAULT_SIZE, 20].find((size) => numbers.every((each) => each < size)) ?? MAX_SIZE;
}

export function nameOf({ json, point }: Stone, size: number): string {
  if (typeof point === 'string') return point;
  return pointFromTop(...point, square(size)) ?? refuse('bad-stone', placeOf(json), point.join());
}

/** A whole board, as rows from the top: each a text, or a list of signs or of 0, 1 and 2. */
export function fieldsOfBoard(board: readonly Json[]): Fields {
  const rows = board.map((json) => {
    const { value, line = 1 } = json;
    const cells = Array.isArray(value) ? value.map((cell) => cell.value || 0) : [value];
    const signs = cells.map((cell) => (Array.isArray(value) ? signOf(String(cell)) : cell));
    const row = rowOf(textLine(signs.join(' '), line));
    return row?.signs.length === board.length ? row : refuse('bad-diagram', placeOf(json));
  });
  const numbers = rows.map((_, index) => rows.length - 1 - index);
  return { ...stonesOn(rows, numbers), size: String(rows.length) };
}

function signOf(cell: string): string {
  if (/^[0\s]$/.test(cell)) return '.';
  return { black: 'x', white: 'o', none: cell }[colourNamed(cell) ?? 'none'];
}
