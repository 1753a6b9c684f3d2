import { printParseErrorCode, visit } from 'jsonc-parser';
import { MAX_JSON_DEPTH, MAX_JSON_VALUES } from '../limits.ts';
import { refuse, type Place } from '../problems.ts';

/** A value, and where it starts. */
export interface Json extends Place {
  readonly value: string | number | boolean | null | Json[] | Map<string, Json>;
}

export const placeOf = ({ line, column }: Json): Place => ({ line, column });

export function refuseShape(json: Json): never {
  return refuse('json-shape', placeOf(json));
}

/** An array or an object at the start of a line, perhaps as the value of a script's variable. */
const START =
  /^[ \t]*(?:[\w .]{1,40}= *(?=\[\s*["[{]|\{))?(?=\[\s*["'“[{]|\[\s*\d+\s*,|\{\s*["'“])/m;
/** What only JSON has, whole or broken: a key, or a string against a bracket. */
const SIGN = /["'”]\s*:\s*["'“[{\d]|"\s*,?\s*\]|\[\s*"|^\s*\{\s*\w+\s*:|^\s*\[\s*\]\s*$/;

/** The offset at which JSON starts, below any title, or -1. */
export function findJson(sample: string): number {
  const match = START.exec(sample);
  return match ? match.index + match[0].length : -1;
}

export const hasSignsOfJson = (sample: string): boolean => SIGN.test(sample);

/** JSON Lines, an object on each line, become one array. */
function asArray(text: string): string {
  const isLines = /^\s*\{.*\}[ \t]*[\r\n]\s*\{/.test(text);
  return isLines ? `[${text.replace(/\}(?=[ \t]*[\r\n]\s*\{)/g, '},')}]` : text;
}

/** Comments, a comma after the last item and a Markdown fence are allowed, as people leave them. */
export function parseJson(text: string, start: number): Json {
  const top: Json[] = [];
  const open: (Json[] | Map<string, Json>)[] = [top];
  let key = '';
  let count = 0;
  const add = (value: Json['value'], line: number, column: number): void => {
    const json = { value, line: line + 1, column: column + 1 };
    if (++count > MAX_JSON_VALUES || open.length > MAX_JSON_DEPTH) refuse('json-too-large');
    const parent = open[open.length - 1];
    // A key that is repeated replaces the earlier one, which must not lose a game.
    if (Array.isArray(parent)) parent.push(json);
    else if (parent.has(key) && (Array.isArray(value) || /moves|stones/i.test(key)))
      refuse('unexpected', placeOf(json), key);
    else parent.set(key, json);
    if (value && typeof value === 'object') open.push(value);
  };
  // Blanks take the title's place, so that lines and columns stay those of the file.
  const body = text.slice(0, start).replace(/./g, ' ') + text.slice(start).trimEnd();
  const end = body.length - (/[\s`;\p{Cc}]*$/u.exec(body.slice(-20))?.[0].length ?? 0);
  visit(
    asArray(body.slice(0, end)),
    {
      onArrayBegin: (_at, _length, line, column) => add([], line, column),
      onObjectBegin: (_at, _length, line, column) => add(new Map(), line, column),
      onLiteralValue: (value, _at, _length, line, column) => add(value, line, column),
      onObjectProperty: (name) => void (key = name),
      onArrayEnd: () => void open.pop(),
      onObjectEnd: () => void open.pop(),
      onError(code, _at, _length, line, column) {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        refuse('bad-json', { line: line + 1, column: column + 1 }, cause);
      },
    },
    { allowTrailingComma: true },
  );
  return top[0];
}
