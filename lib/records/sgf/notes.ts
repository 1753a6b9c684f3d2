import { coordinatesOf, type Coordinates, type Point } from '../../rules/point.ts';
import { MAX_SIZE } from '../../rules/position.ts';
import { indexOfPoint, pointFromTop, POINTS, type Extent } from '../grid.ts';
import { addComment, notesOf, SIGNS, type Notes, type SetUp, type TreeNode } from '../tree.ts';
import {
  isIn,
  MARK_PROPERTIES,
  MOVE_TIME,
  SIGN_PROPERTIES,
  STONE_PROPERTIES,
} from './properties.ts';
import type { Property } from './syntax.ts';

export interface NoteListener {
  badPoint(found: string): void;
  /** Told how many points each value stands for, before they are made. */
  points(count: number): void;
}

/** Capitals stand for lines 27 and up, which no board here has, so they read as small letters. */
function lineOfLetter(text: string, index: number): number {
  return (text.charCodeAt(index) | 0x20) - 'a'.charCodeAt(0);
}

/** Two letters, or `h8` as some renju servers write. */
export function readPoint(text: string, extent: Extent): Point | undefined {
  const lettered = pointFromTop(lineOfLetter(text, 0), lineOfLetter(text, 1), extent);
  if (lettered && text.length === 2) return lettered;
  return POINTS[indexOfPoint(text.toLowerCase(), Math.min(extent.width, extent.height))];
}

/** A point, or a rectangle such as `aa:cc`. */
function readArea(text: string, extent: Extent, listener: NoteListener): Point[] | undefined {
  const corners = text.trim().split(':', 3);
  const points = corners.flatMap((corner) => readPoint(corner, extent) ?? []);
  if (points.length !== corners.length || corners.length > 2) return undefined;
  if (points.length === 1) {
    listener.points(1);
    return points;
  }
  const places = points.map(coordinatesOf);
  const span = (axis: keyof Coordinates): number[] => {
    const ends = places.map((place) => place[axis]);
    const first = Math.min(...ends);
    return Array.from({ length: Math.max(...ends) - first + 1 }, (_, step) => first + step);
  };
  const [columns, rows] = [span('column'), span('row').reverse()];
  listener.points(columns.length * rows.length);
  return rows.flatMap((row) => columns.map((column) => POINTS[row * MAX_SIZE + column]));
}

/** Undefined unless every value is two points of the board, so that the rest is kept as it came. */
function readArrows(values: readonly string[], extent: Extent): Notes['arrows'] {
  const arrows = values.flatMap((value) => {
    const [from, to, ...more] = value.split(':', 3).map((end) => readPoint(end.trim(), extent));
    return from && to && from !== to && more.length === 0 ? [{ from, to }] : [];
  });
  return arrows.length === values.length ? arrows : undefined;
}

const SIGN_BY_PROPERTY = new Map(SIGNS.map((sign) => [SIGN_PROPERTIES[sign], sign]));

function setUpIn(node: TreeNode): SetUp {
  return (notesOf(node).setUp ??= { black: [], white: [], empty: [] });
}

/** Adds any property but a move or the game's information. It reports points that are off the board. */
export function readNote(
  node: TreeNode,
  { name, values }: Property,
  extent: Extent,
  listener: NoteListener,
): void {
  const orReport = <Item>(found: Item[] | undefined, value: string): Item[] => {
    if (!found && value.trim() !== '') listener.badPoint(`${name}[${value}]`);
    return found ?? [];
  };
  const points = (): Point[] => [
    ...new Set(values.flatMap((value) => orReport(readArea(value, extent, listener), value))),
  ];

  if (name === 'C') {
    for (const value of values) addComment(node, value);
  } else if (name === 'N') {
    if (values[0]) notesOf(node).title = values[0];
  } else if (name === 'PL') {
    setUpIn(node).toMove = /^\s*[w2]/i.test(values[0]) ? 'white' : 'black';
  } else if (name === MOVE_TIME && /^\d{1,15}$/.test(values[0])) {
    notesOf(node).timeMs = Number(values[0]);
  } else if (name === 'LB') {
    for (const value of values) {
      listener.points(1);
      const [place] = value.split(':', 1);
      const point = readPoint(place, extent);
      const label = point && [{ point, text: value.slice(place.length + 1) }];
      (notesOf(node).labels ??= []).push(...orReport(label, value));
    }
  } else if (isIn(STONE_PROPERTIES, name)) {
    setUpIn(node)[STONE_PROPERTIES[name]].push(...points());
  } else if (isIn(MARK_PROPERTIES, name)) {
    const shape = MARK_PROPERTIES[name];
    (notesOf(node).marks ??= []).push(...points().map((point) => ({ point, shape })));
  } else {
    values.forEach(() => listener.points(1));
    const notes = notesOf(node);
    const arrows = name === 'AR' && readArrows(values, extent);
    // Some editors leave out the 1 of `TE[1]`.
    const written = `${name}[${values.join().trim()}]`.replace(/^(TE|BM)\[\]/, '$1[1]');
    const sign = !notes.sign && SIGN_BY_PROPERTY.get(written);
    if (arrows) (notes.arrows ??= []).push(...arrows);
    else if (sign) notes.sign = sign;
    else ((notes.other ??= {})[name] ??= []).push(...values);
  }
}

/** A node may repeat a property any number of times. Each mark or stone on a point is kept once. */
export function dropRepeatedPoints(node: TreeNode | undefined): void {
  if (!node?.notes) return;
  const { marks, setUp } = node.notes;
  if (marks)
    node.notes.marks = [...new Map(marks.map((mark) => [mark.shape + mark.point, mark])).values()];
  for (const list of Object.values(STONE_PROPERTIES)) {
    if (setUp) setUp[list] = [...new Set(setUp[list])];
  }
}
