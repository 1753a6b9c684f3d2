import { isAddresses, readAddresses } from './collections/addresses.ts';
import { isDiagram, readDiagrams } from './collections/diagram.ts';
import { findJson, hasSignsOfJson } from './collections/json-syntax.ts';
import { readJson } from './collections/json.ts';
import { isStoneLists, readStoneLists } from './collections/stone-lists.ts';
import { delimiterOf, readTable } from './collections/table.ts';
import { isBdt, readBdt } from './formats/bdt.ts';
import { isContest, readContest } from './formats/contest.ts';
import { isPointList, readOpeningList, readPointList } from './formats/opening-list.ts';
import { isPsq, isRec, readPsq, readRec } from './formats/piskvork.ts';
import { isRif, readRif } from './formats/rif.ts';
import { isSav, readSav } from './formats/sav.ts';
import { textLines, type TextLine } from './formats/text-lines.ts';
import { readMoveList } from './lists/move-list.ts';
import { isPlayOk, readPlayOk } from './lists/playok.ts';
import { movesIn, tokenise } from './lists/tokens.ts';
import { refuse } from './problems.ts';
import type { ReadContext } from './read-context.ts';
import { readSgf } from './sgf/read.ts';
import { findTree } from './sgf/syntax.ts';

export type TextFormat =
  | 'sgf'
  | 'rif'
  | 'json'
  | 'c5'
  | 'psq'
  | 'playok'
  | 'bdt'
  | 'link'
  | 'diagram'
  | 'sav'
  | 'table'
  | 'moves'
  | 'rec'
  | 'openings';

const SAMPLE_LENGTH = 4096;
const SAMPLE_LINES = 200;
const SAMPLE_LINES_LENGTH = 2 ** 15;

/** Text has no control characters but its line ends, tabs and the like. */
function isBinary(sample: string): boolean {
  const visible = sample.replace(/\0+$/, '').replace(/\s/g, '');
  return /\p{Cc}/u.test(visible.replaceAll('\u001a', '').replaceAll('\u0085', ''));
}

/** Whether points are given as numbers. A title may be numbers too, so most lines must be. */
function isNumeric(sample: readonly TextLine[]): boolean {
  const rows = sample.filter(({ numbers }) => numbers && numbers.length > 1).length;
  const isMoves = ({ plain }: TextLine): boolean => {
    const tokens = tokenise(plain);
    return movesIn(tokens).length > 0 && tokens.every(({ kind }) => kind !== 'word');
  };
  return rows > 0 && rows >= sample.filter(isMoves).length + (sample.some(isMoves) ? 1 : 0);
}

/** The formats with the surest signs come first, and a move list takes what none of them claims. */
function readLines(text: string, context: ReadContext): TextFormat {
  const lines = textLines(text);
  let length = 0;
  const sample = lines
    .slice(0, SAMPLE_LINES)
    .filter(({ text }) => (length += text.length) < SAMPLE_LINES_LENGTH);
  if (isPsq(lines)) return (readPsq(lines, context), 'psq');
  if (isPlayOk(lines)) return (readPlayOk(lines, context), 'playok');
  if (isBdt(sample)) return (readBdt(lines, context), 'bdt');
  if (isDiagram(sample)) return (readDiagrams(lines, context), 'diagram');
  if (isStoneLists(sample)) return (readStoneLists(lines, context), 'moves');
  if (isSav(lines)) return (readSav(lines, context), 'sav');
  if (isNumeric(sample)) {
    if (isRec(lines)) return (readRec(lines, context), 'rec');
    if (isPointList(lines, context)) return (readPointList(lines, context), 'moves');
    return (readOpeningList(lines, context), 'openings');
  }
  const delimiter = delimiterOf(sample);
  if (delimiter) return (readTable(text, delimiter, context), 'table');
  if (isAddresses(sample)) return (readAddresses(lines, context), 'link');
  // JSON whose start is damaged is refused as such, and not searched for moves.
  const untagged = sample.flatMap(({ plain }) => (/^\[\w+ "/.test(plain) ? [] : plain));
  if (hasSignsOfJson(untagged.join('\n'))) return (readJson(text, 0, context), 'json');
  return (readMoveList(lines, context), 'moves');
}

/** Reads a text in whichever format it is, and names that. */
export function readText(text: string, context: ReadContext): TextFormat {
  if (text.trim() === '') refuse('empty');
  const sample = text.slice(0, SAMPLE_LENGTH);
  const firstLine = sample.trimStart();
  // A name or a comment in one of these formats may look like the start of another.
  if (!/^(piskvorky|\[\w+ "|<)/i.test(firstLine)) {
    const [json, sgf] = [findJson(sample), findTree(text, 0)];
    if (json >= 0 && (sgf < 0 || json < sgf) && !isRif(text))
      return (readJson(text, json, context), 'json');
    if (sgf >= 0) return (readSgf(text, context), 'sgf');
  }
  if (isRif(text)) return (readRif(text, context), 'rif');
  if (isBinary(sample) || /^<(?!https?:)[?!a-z]/i.test(firstLine)) refuse('unknown-format');
  if (isContest(sample)) return (readContest(text, context), 'c5');
  return readLines(text, context);
}
