import { COLOURS, DEFAULT_SIZE, type Colour } from '../../rules/position.ts';
import { refuse } from '../problems.ts';
import type { ReadContext } from '../read-context.ts';
import { colourNamed } from '../sides.ts';
import { fieldNamed, isAnswer, withColouredStones, type Field, type Fields } from './fields.ts';
import { fieldsOfBoard, nameOf, sizeForNumbers, stonesIn, type Stone } from './json-stones.ts';
import { placeOf, refuseShape, type Json } from './json-syntax.ts';

export type Members = ReadonlyMap<string, Json>;

const LISTS = /^(puzzles|problems|games|records)$/i;
const BOARD = /^(board|grid|棋[盘盤])$/i;
const STONE_FIELDS: readonly Field[] = [
  'moves',
  'position',
  'blackStones',
  'whiteStones',
  'black',
  'white',
  'solution',
];
/** Read apart from the fields, or only of use to the program that shows the collection. */
const OTHER_KEYS =
  /^(\/\/|(mode|labels|options|id|index|level|link|image|mark|rotate|randomRotate|delayHelp|sequence|version)$)/i;

/** A string or a number, or a list of strings, as one text. */
export function textOf(json: Json): string {
  const { value } = json;
  if (value instanceof Map) refuseShape(json);
  return Array.isArray(value) ? stringsOf(value).join(' ') : String(value ?? '').trim();
}

export function stringsOf(items: readonly Json[]): string[] {
  return items.map((item) => (typeof item.value === 'string' ? item.value : refuseShape(item)));
}

/** These keys mean other things too, so the value must fit, and the side must be in doubt. */
function fieldByValue(key: string, { value }: Json, members: Members): Field | undefined {
  if (/^(player|colou?r|next|first)$/i.test(key) && colourNamed(String(value))) {
    const isSettled = [...members.keys()]
      .map(fieldNamed)
      .some((field) => field === 'side' || field === 'moves');
    return isSettled ? undefined : 'side';
  }
  if (isAnswer(key, String(Array.isArray(value) ? value[0]?.value : value))) return 'solution';
  return /^type$/i.test(key) && /^vc[ft]$/i.test(String(value)) ? 'goal' : undefined;
}

/** The member that holds a collection's items: by its name, or as the only list of objects. */
export function listIn(members: Members): [string, Json] | undefined {
  const entries = [...members];
  const isOwn = (key: string): boolean =>
    STONE_FIELDS.some((field) => field === fieldNamed(key)) || BOARD.test(key);
  const lists = entries.filter(
    ([, { value }]) => Array.isArray(value) && value[0]?.value instanceof Map,
  );
  const only = lists.length === 1 && !entries.some(([key]) => isOwn(key)) ? lists[0] : undefined;
  return entries.find(([key]) => LISTS.test(key)) ?? only;
}

/** `"stones": {"black": …, "white": …}` says the same without its outer key. */
export function flattened(members: Members): Members {
  return new Map(
    [...members].flatMap(([key, json]) => {
      const { value } = json;
      const isByColour =
        fieldNamed(key) === 'position' && value instanceof Map && value.has('black');
      return isByColour ? [...value] : [[key, json] as const];
    }),
  );
}

/** Turns the members of JSON objects into fields. Each kind of doubt is reported once in a file. */
export class FieldReader {
  readonly #context: ReadContext;
  readonly #warnedOf = new Set<string>();

  constructor(context: ReadContext) {
    this.#context = context;
  }

  read(members: Members): Fields {
    let fields: Fields = {};
    const lists = new Map<Field, Stone[]>();
    for (const [key, json] of members) {
      const { value } = json;
      const field = fieldNamed(key) ?? fieldByValue(key, json, members);
      const holdsStones = field && STONE_FIELDS.includes(field);
      if (holdsStones && (fields[field] || lists.has(field)))
        refuse('unexpected', placeOf(json), key);
      // A player may be an object with a name.
      const named = (value instanceof Map && value.get('name')) || json;
      const stones = holdsStones && stonesIn(named);
      if (stones) lists.set(field, stones);
      else if (field) fields[field] = textOf(named);
      else if (BOARD.test(key) && Array.isArray(value))
        fields = { ...fields, ...fieldsOfBoard(value) };
      else if (!OTHER_KEYS.test(key))
        this.#warnOnce(key, () => this.#context.warn('left-out', placeOf(json), key));
    }
    fields = withColouredStones(this.#withLists(fields, lists));
    // The Renju Tool's number for renju. Its others are those of the Gomocup protocol.
    if (fields.rule === '2') fields.rule = 'renju';
    return fields;
  }

  #warnOnce(subject: string, warn: () => void): void {
    if (!this.#warnedOf.has(subject)) warn();
    this.#warnedOf.add(subject);
  }

  /** Spells out the stones that were given as numbers or objects. */
  #withLists(written: Fields, lists: ReadonlyMap<Field, Stone[]>): Fields {
    const fields = { ...written };
    const all = [...lists.values()].flat();
    const numbered = all.find(({ point }) => typeof point !== 'string');
    let size = DEFAULT_SIZE;
    if (numbered) {
      const [context, place] = [this.#context, placeOf(numbered.json)];
      size = (
        fields.size
          ? context.extentNamed(fields.size, place)
          : context.guessExtent(sizeForNumbers(all))
      ).width;
      fields.size ||= String(size);
      this.#warnOnce('[x, y]', () =>
        context.warn('counted-from-corner', place, String(numbered.point)),
      );
    }
    for (const [field, stones] of lists) {
      const namesOf = (colour?: Colour): string =>
        stones.flatMap((stone) => (stone.colour === colour ? nameOf(stone, size) : [])).join(' ');
      if (field === 'position' && stones.every(({ colour }) => colour))
        [fields.blackStones, fields.whiteStones] = COLOURS.map(namesOf);
      // A move keeps its colour, so that one out of turn is noticed.
      else
        fields[field] = stones
          .map((stone) => `${stone.colour?.[0] ?? ''} ${nameOf(stone, size)}`)
          .join(' ');
    }
    return fields;
  }
}
