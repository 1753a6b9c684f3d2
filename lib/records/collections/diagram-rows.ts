import { pointAt } from '../../rules/point.ts';
import { MIN_SIZE } from '../../rules/position.ts';
import type { TextLine } from '../formats/text-lines.ts';
import { refuse } from '../problems.ts';

/** One line of a board that is drawn in text. */
export interface Row {
  readonly source: TextLine;
  readonly label: number | undefined;
  /** A character for each point. */
  readonly signs: readonly string[];
}

const BLACK = 'xX×●⚫@Bb黑黒';
const WHITE = 'oO○◯〇⚪Ww白';
/** Black's stones on a board that has no other sign for them, and otherwise its star points. */
const STARS = '*#';
const EMPTY = /[-.,+_·・•∙□十➕\u250c-\u254b\u2552-\u256c]/;
/** Spaces, the lines between points, a frame, and brackets around the last move. */
const NO_POINT = /[\s|()[\]$─━│┃═║]|\ufe0f/g;
const LABELLED = /^[\s|$>/]*(\d{1,2})?[:)]?(.*?)(\d{1,2})?[\s|]*$/;
/** A spreadsheet's row, with a sign in each cell. */
const CELLS = /^[^,\s](?:, ?[^,\s]){4,}$/;
const MOST_CHARACTERS = 200;
const DIGITS = ['.', 'x', 'o'];

const isSign = (sign: string): boolean =>
  (BLACK + WHITE + STARS).includes(sign) || EMPTY.test(sign);

/** Programs print a board as 0, 1 and 2, or with -1 for White. */
function withoutDigits(plain: string): string | undefined {
  const digits = plain.replaceAll('-1', '2').replace(/[\s,[\]]/g, '');
  // With commas it may be an opening, whose numbers come in pairs that never repeat.
  const mayBeOpening = plain.includes(',') && digits.length % 2 === 0 && !digits.includes('00000');
  if (!/^[012]{5,}$/.test(digits) || mayBeOpening || /\d\d.*[\s,]|[\s,].*\d\d/.test(plain))
    return undefined;
  return digits.replace(/\d/g, (digit) => DIGITS[Number(digit)]);
}

export function rowOf(source: TextLine): Row | undefined {
  const { plain } = source;
  if (plain.length > MOST_CHARACTERS) return undefined;
  const drawn = withoutDigits(plain) ?? (CELLS.test(plain) ? plain.replaceAll(',', ' ') : plain);
  const [, left, middle = '', right] = LABELLED.exec(drawn) ?? [];
  // Dashes join the points where other signs stand for the empty ones.
  const points = /[+.]/.test(middle) ? middle.replaceAll('-', '') : middle;
  const signs = [...points.replace(NO_POINT, '')];
  const label = left ?? right;
  if (signs.length < MIN_SIZE || !signs.every(isSign)) return undefined;
  return { source, label: label ? Number(label) : undefined, signs };
}

/** Each side's points. `numbers` are those of the rows, from 0. */
export function stonesOn(
  rows: readonly Row[],
  numbers: readonly number[],
  firstColumn: number = 0,
): { blackStones: string; whiteStones: string } {
  const pointsWith = (wanted: string): string =>
    rows
      .flatMap(({ signs }, index) =>
        signs.flatMap((sign, column) =>
          wanted.includes(sign) ? pointAt(firstColumn + column, numbers[index]) : [],
        ),
      )
      .join('');
  const [black, whiteStones] = [pointsWith(BLACK), pointsWith(WHITE)];
  // Two signs that both usually mean Black are the two sides, and nothing tells which is which.
  const signsUsed = [...BLACK.toLowerCase(), '#'].filter((sign) =>
    rows.some(({ signs }) => signs.join('').toLowerCase().includes(sign)),
  );
  if (!whiteStones && new Set(signsUsed).size > 1)
    refuse('bad-diagram', { line: rows[0].source.line });
  return { blackStones: black || pointsWith(STARS), whiteStones };
}

/** The first of a line of column letters, from 0. Undefined for any other line. */
export function firstColumnIn({ plain }: TextLine): number | undefined {
  const letters = plain.replace(NO_POINT, '').toLowerCase();
  const alphabet = 'abcdefghijklmnopqrstuvw';
  const isRun = [alphabet, alphabet.replace('i', '')].some((all) => all.includes(letters));
  return isRun && letters.length >= MIN_SIZE ? alphabet.indexOf(letters[0]) : undefined;
}

/** A frame, or the numbers of the columns. */
export function isFrame({ plain, numbers }: TextLine): boolean {
  return (numbers?.length ?? 0) >= MIN_SIZE || /^[-+=_|$\s\u2500-\u257f]+$/.test(plain);
}
