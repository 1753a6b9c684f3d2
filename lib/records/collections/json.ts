import { isOnBoard, type Point } from '../../rules/point.ts';
import { DEFAULT_SIZE } from '../../rules/position.ts';
import { readHeading, textLine, textLines } from '../formats/text-lines.ts';
import { readMoveList } from '../lists/move-list.ts';
import { movesIn } from '../lists/tokens.ts';
import { attempt, refuse, refuseWith } from '../problems.ts';
import type { Goal } from '../puzzle.ts';
import type { ReadContext } from '../read-context.ts';
import { notesOf, type TreeNode } from '../tree.ts';
import { addFromFields } from './from-fields.ts';
import { hasStones, tokensOf, type Fields } from './fields.ts';
import { FieldReader, flattened, listIn, stringsOf, textOf, type Members } from './json-fields.ts';
import { COLOURED_POINT } from './json-stones.ts';
import { hasSignsOfJson, parseJson, placeOf, refuseShape, type Json } from './json-syntax.ts';

const ONE_MOVE = /^\s*([a-z]\d{1,2}|pass)\s*$/i;

/** A list of single moves is a game, and a list of coloured stones a problem. */
function fieldsOfList(items: readonly Json[]): Fields {
  const texts = stringsOf(items);
  const kind = COLOURED_POINT.test(texts[0]) ? COLOURED_POINT : ONE_MOVE;
  const matches = texts.map(
    (text, index) => kind.exec(text) ?? refuse('unexpected', placeOf(items[index]), text),
  );
  const pointsOf = (side?: string): string =>
    matches.flatMap((match) => (match[2] === side ? match[1] : [])).join(' ');
  if (kind === ONE_MOVE) return { moves: pointsOf() };
  return { blackStones: pointsOf('1'), whiteStones: pointsOf('2'), likelyRule: 'renju' };
}

/** The Renju Tool's numbers for its tasks. From 192 on they ask for points and not for a win. */
function goalOfMode(mode: number): Goal {
  if (mode < 32 || mode >= 192) return 'other';
  return mode < 64 ? 'vcf' : mode < 96 ? 'vct' : 'win';
}

/** The Renju Tool names the points of a small board as if it lay in the top left of 15×15. */
function withOwnRows(text: string, size: number): string {
  return text.replace(/(?<=[a-z])[1-9]\d*/gi, (row) => String(Number(row) - DEFAULT_SIZE + size));
}

class JsonReader {
  readonly #context: ReadContext;
  readonly #fields: FieldReader;

  constructor(context: ReadContext) {
    this.#context = context;
    this.#fields = new FieldReader(context);
  }

  /** An array or an object, which holds games and problems or is one. */
  readCollection(json: Json, shared: Members = new Map()): void {
    const { value } = json;
    if (value instanceof Map) return this.#readObject(json, value, shared);
    if (!Array.isArray(value)) refuseShape(json);
    this.#context.expectGames(value.length);
    if (typeof value[0]?.value === 'string') return this.#readStrings(json, value, shared);
    for (const [index, item] of value.entries()) {
      if (item.value instanceof Map) this.#readObject(item, item.value, shared);
      else if (!Array.isArray(item.value)) refuseShape(item);
      else this.#add(fieldsOfList(item.value), item, shared);
      this.#context.progress(index / value.length);
    }
  }

  #readStrings(json: Json, items: readonly Json[], shared: Members): void {
    const texts = stringsOf(items);
    const singles = texts.filter((text) => ONE_MOVE.test(text) || COLOURED_POINT.test(text));
    if (singles.length > texts.length / 2) return this.#add(fieldsOfList(items), json, shared);
    this.#context.heed(this.#fields.read(shared), placeOf(json));
    const lines = texts.map((text, at) => textLine(text.replace(/\s/g, ' '), items[at].line ?? 0));
    readMoveList(lines, this.#context, true);
  }

  #readObject(json: Json, own: Members, shared: Members): void {
    const members = new Map([...shared, ...flattened(own)]);
    const list = listIn(own);
    if (!list) return this.#add({}, json, members);
    // What stands beside the list, or in `defaultSettings`, holds for each of its items.
    const defaults = members.get('defaultSettings')?.value;
    for (const key of [list[0], 'defaultSettings']) members.delete(key);
    this.readCollection(
      list[1],
      new Map([...members, ...(defaults instanceof Map ? defaults : [])]),
    );
  }

  #add(own: Fields, json: Json, members: Members): void {
    const fields = { ...this.#fields.read(members), ...own };
    const written = members.get('mode')?.value;
    const mode = /^\d+$/.test(String(written)) ? Number(written) : written;
    if (!hasStones(fields)) {
      // A collection's cover is an item too.
      if (mode === 0) return;
      if (mode === undefined && this.#context.games === 0) refuseShape(json);
      return this.#context.warn('left-out', placeOf(json), fields.title || '{…}');
    }
    const size = Number(fields.size);
    const isShifted = typeof mode === 'number' && size < DEFAULT_SIZE;
    const points = (text: string): string => (isShifted ? withOwnRows(text, size) : text);
    for (const field of ['position', 'blackStones', 'whiteStones'] as const)
      fields[field] &&= points(fields[field]);
    if (typeof mode === 'number') {
      fields.goal = goalOfMode(mode);
      fields.likelyRule = 'renju';
      // The Renju Tool writes a pass as A0.
      fields.position &&= fields.position.replace(/a0/gi, 'pass');
    }
    const add = (): void =>
      addFromFields(fields, placeOf(json), this.#context, (root, boardSize) =>
        this.#mark(root, members, (text) =>
          movesIn(tokensOf(points(text))).filter((move) => isOnBoard(move, boardSize)),
        ),
      );
    // Published collections have the odd faulty problem, which need not cost the others.
    const outcome = attempt(add);
    if (outcome.ok) return;
    if (outcome.error.code !== 'bad-stone' || this.#context.games === 0) refuseWith(outcome.error);
    this.#context.warnOf({ code: 'skipped', cause: outcome.error });
  }

  /** Labels are written as `G9,A`. The points that answer a question become circles. */
  #mark(root: TreeNode, members: Members, pointsIn: (text: string) => Point[]): void {
    const [labels, options] = [members.get('labels')?.value, members.get('options')];
    for (const label of Array.isArray(labels) ? stringsOf(labels) : []) {
      const [where, ...text] = label.split(',');
      for (const point of pointsIn(where))
        (notesOf(root).labels ??= []).push({ point, text: text.join(',') });
    }
    for (const point of options ? pointsIn(textOf(options)) : [])
      (notesOf(root).marks ??= []).push({ point, shape: 'circle' });
  }
}

export function readJson(text: string, start: number, context: ReadContext): void {
  const above = text.slice(0, start);
  // Stones above the start mean that the real start is damaged, and parsing it all says where.
  const json = parseJson(text, hasSignsOfJson(above) || /^\s*[[{]/.test(above) ? 0 : start);
  const heading = textLines(above);
  readHeading(heading, context);
  for (const { line, text: words, plain } of heading)
    if (movesIn(tokensOf(plain)).length > 1) context.warn('left-out', { line }, words);
  new JsonReader(context).readCollection(json);
}
