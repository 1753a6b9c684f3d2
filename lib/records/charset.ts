// The detector and the tables of characters are large, so the app loads this only in a worker.
import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { chardet } from 'jschardet';
import { bestFirst } from '../base/best-first.ts';
import { CHARSETS } from './charset-names.ts';
import { refuse } from './problems.ts';
import type { ReadContext } from './read-context.ts';

export type Decode = (bytes: Uint8Array) => string;

const SAMPLE_BYTES = 2 ** 16;
const SAMPLE_WORDS = 25;
/** Words that are not plain ASCII. The syntax and the moves around them would dilute the guess. */
const FOREIGN_WORDS = /\w{0,20}(?:[\x80-\xff][!-\xff]?\w{0,20})+/g;
const DETECTION = { includeEncodings: CHARSETS, noMatchEncoding: 'gb18030', ignoreThreshold: true };
/** Most records that are not Unicode are in these. */
const USUAL: readonly (string | null)[] = ['GB18030', 'Windows-1252'];
const LABEL = /(?:\bCA\[|<\?xml[^>]{0,80}encoding=["'])([\w-]{1,40})/;

/** A short word says little, so the shorter it is, the more the usual character sets are favoured. */
function detect(word: string): string | null {
  const favour = 1 + (5 / word.length) ** 2;
  const answers = chardet.detectAll(latin1fromString(word), DETECTION);
  const scoreOf = ({ encoding, confidence }: (typeof answers)[number]): number =>
    confidence * (USUAL.includes(encoding) ? favour : 1);
  return bestFirst(answers, scoreOf)[0].encoding;
}

/**
 * Undefined for plain ASCII. The detector rules a character set out for one stray byte, which real
 * files have, so it is asked about each word, and the answer that covers the most text stands.
 */
export function guessCharset(bytes: Uint8Array): string | undefined {
  const first = bytes.findIndex((byte) => byte >= 0x80);
  const sample = latin1toString(bytes.subarray(Math.max(0, first - 20), first + SAMPLE_BYTES));
  const covered = new Map<string | null, number>();
  for (const word of sample.match(FOREIGN_WORDS)?.slice(0, SAMPLE_WORDS) ?? []) {
    const charset = detect(word);
    covered.set(charset, (covered.get(charset) ?? 0) + word.length);
  }
  return (
    normalizeEncoding(bestFirst([...covered], ([, length]) => length)[0]?.[0] ?? '') ?? undefined
  );
}

/** The user's choice outranks the guess, and either is reported. With neither, `known` is used. */
export function decoderFor(context: ReadContext, guess?: string, known: string = 'utf-8'): Decode {
  const { charset: label } = context.options;
  const chosen = label ? normalizeEncoding(label) : guess;
  if (chosen === null || chosen === 'replacement') refuse('bad-charset', {}, label);
  if (chosen) context.guesses.charset = chosen;
  return (bytes) => legacyHookDecode(bytes, chosen ?? known);
}

export function decodeFile(bytes: Uint8Array, context: ReadContext): string {
  const start = latin1toString(bytes.subarray(0, SAMPLE_BYTES));
  const label = normalizeEncoding(LABEL.exec(start)?.[1] ?? '');
  // UTF-16 may lack its mark, but it pairs each ASCII character with a zero.
  const pairs = label ? -1 : start.search(/[ -~]\0[ -~]\0/);
  const unicode = getBOMEncoding(bytes) ?? (pairs >= 0 && (pairs % 2 ? 'utf-16be' : 'utf-16le'));
  if (unicode) return decoderFor(context, undefined, unicode)(bytes);

  // Editors write UTF-8 and Latin-1 as labels whatever the bytes are, and keep others on UTF-8 text.
  const guess = guessCharset(bytes);
  const isTrusted =
    label && guess && guess !== 'utf-8' && !/^(utf-|windows-1252|replacement)/.test(label);
  if (isTrusted) return decoderFor(context, label.replace('gbk', 'gb18030'))(bytes);
  return decoderFor(context, guess === 'utf-8' && label === guess ? undefined : guess)(bytes);
}
