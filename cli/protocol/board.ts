import type { Point } from '../../lib/rules/point.ts';
import { afterMove, opponentOf } from '../../lib/rules/position.ts';
import type { Colour, Move, Position } from '../../lib/rules/position.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import { quote } from '../failure.ts';
import { OPPONENT_STONE, OWN_STONE, parseWireMove } from './wire.ts';

interface BoardLine {
  readonly move: Move;
  readonly isOwn: boolean;
}

function readMove(text: string, size: number): Move {
  const move = parseWireMove(text, size);
  if (move) return move;
  throw new Error(`${quote(text)} is not a point X,Y with both from 0 to ${size - 1}.`);
}

/** A pass or an empty point. */
export function readFreeMove(text: string, { size, stones }: Position): Move {
  const move = readMove(text, size);
  if (move !== 'pass' && stones.has(move)) throw new Error(`${quote(text)} already holds a stone.`);
  return move;
}

function readBoardLines(body: readonly string[], size: number): BoardLine[] {
  const taken = new Set<Move>();
  return body.map((line) => {
    const fields = line.split(',');
    const owner = Number(fields[2]);
    if (fields.length !== 3 || (owner !== OWN_STONE && owner !== OPPONENT_STONE)) {
      throw new Error(`${quote(line)} is not X,Y,1 for my stone or X,Y,2 for the opponent's.`);
    }
    const move = readMove(fields.slice(0, 2).join(), size);
    if (move !== 'pass' && taken.has(move)) throw new Error(`${quote(line)} repeats a point.`);
    taken.add(move);
    return { move, isOwn: owner === OWN_STONE };
  });
}

function stonesOf(lines: readonly BoardLine[], own: Colour): Map<Point, Colour> {
  const stones = new Map<Point, Colour>();
  for (const { move, isOwn } of lines) {
    if (move !== 'pass') stones.set(move, isOwn ? own : opponentOf(own));
  }
  return stones;
}

function colourFromOrder([first]: readonly BoardLine[]): Colour {
  return !first || first.isOwn ? 'black' : 'white';
}

/** BOARD says whose each stone is, but not its colour. The engine is to move. */
export function readBoard(body: readonly string[], size: number, rule: Rule): Position {
  const lines = readBoardLines(body, size);
  const hasFewer = 2 * lines.filter(({ isOwn }) => isOwn).length < lines.length;
  const colourFromCount = hasFewer ? 'white' : 'black';
  const own = rule === 'renju' ? colourFromOrder(lines) : colourFromCount;
  return { size, stones: stonesOf(lines, own), toMove: own };
}

/** YXBOARD lists a game in order, and it may be the opponent's turn at the end of it. */
export function readYixinBoard(body: readonly string[], size: number): Position {
  const lines = readBoardLines(body, size);
  const own = colourFromOrder(lines);
  const toMove = lines.at(-1)?.isOwn ? opponentOf(own) : own;
  return { size, stones: stonesOf(lines, own), toMove };
}

/** Lines of `X,Y`. */
export function readPoints(body: readonly string[], size: number): Point[] {
  return body.map((line) => {
    const move = readMove(line, size);
    if (move === 'pass') throw new Error('A pass is not a point.');
    return move;
  });
}

export function readStones(body: readonly string[], size: number): Point[] {
  const points = readPoints(body, size);
  const again = points.findIndex((point, index) => points.indexOf(point) < index);
  if (again >= 0) throw new Error(`${quote(body[again])} repeats a point.`);
  return points;
}

export function checkStoneCount(word: string, count: number, allowed: readonly number[]): void {
  if (allowed.includes(count)) return;
  const counts = allowed.join(', ').replace(/, (?=\d+$)/, ' or ');
  throw new Error(`${word} takes ${counts} stones, not ${count}.`);
}

export function takeBack(text: string, position: Position): Position {
  const move = readMove(text, position.size);
  if (move === 'pass') return afterMove(position, move);
  const stones = new Map(position.stones);
  if (!stones.delete(move)) throw new Error(`${quote(text)} holds no stone.`);
  // Counting the stones would go wrong after a pass, and in a set-up position.
  return { ...position, stones, toMove: opponentOf(position.toMove) };
}
