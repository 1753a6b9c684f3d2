// The detector and the tables of characters are large, so the app loads this only in a worker.
import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { chardet } from 'jschardet';
import { refuse } from './problems.ts';
import type { ReadContext } from './read-context.ts';

export type Decode = (bytes: Uint8Array) => string;

/** Each further candidate makes the detector misread some short Chinese names. */
const DETECTION = {
  includeEncodings: ['utf-8', 'utf-16le', 'utf-16be', 'gb18030', 'windows-1252'],
  noMatchEncoding: 'gb18030',
  emptyInputEncoding: 'windows-1252',
  // One stray byte rules a candidate out, and a long sample is likelier to hold one.
  maxBytes: 512,
};
const WINDOW_BYTES = 2 ** 14;
const FOREIGN_WORDS = /\w?(?:[\x80-\xff][!-\xff]?\w?)+/g;
const LABEL = /(?:\bCA\[|<\?xml[^>]{0,80}encoding=["'])([\w-]{1,40})/;
/** Editors write these labels whatever the bytes are, and keep any other when they save as UTF-8. */
const DEFAULT_LABELS = /^(utf-|windows-1252|replacement)/;

/**
 * A record is mostly moves and syntax, which mislead a detector that expects prose. So it is shown
 * only the words that are not ASCII or, in text with zeros among its characters, where those lie.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const text = latin1toString(bytes.subarray(0, WINDOW_BYTES));
  const words = [...new Set(text.match(FOREIGN_WORDS))]
    .filter(({ length }) => length > 1)
    .join('\n');
  return latin1fromString(/\0[^\0]/.test(text) ? text.replace(/[^\0]/g, 'À') : words);
}

/** The detector's answer, or undefined for plain ASCII. */
export function guessCharset(bytes: Uint8Array): string | undefined {
  let first = 0;
  while (bytes[first] > 0 && bytes[first] < 0x80) first++;
  if (first === bytes.length) return undefined;
  const start = Math.max(0, first - 20) & ~1;
  const { encoding } = chardet.detect(sampleOf(bytes.subarray(start)), DETECTION);
  return normalizeEncoding(encoding?.replace('16-', '16') ?? '') ?? undefined;
}

/** The user's choice outranks what was found. A byte-order mark outranks both. */
export function decoderFor(context: ReadContext, found: string | undefined): Decode {
  const { charset: label } = context.options;
  const charset = label ? normalizeEncoding(label) : found;
  if (charset === null || charset === 'replacement') refuse('bad-charset', {}, label);
  if (charset) context.guesses.charset = charset;
  return (bytes) => legacyHookDecode(bytes, charset);
}

/** The file's label, or else the guess. Undefined if nothing is in doubt. */
export function charsetOfFile(bytes: Uint8Array): string | undefined {
  if (getBOMEncoding(bytes)) return undefined;
  const guess = guessCharset(bytes);
  const [, written = ''] = LABEL.exec(latin1toString(bytes.subarray(0, WINDOW_BYTES))) ?? [];
  const label = normalizeEncoding(written);
  if (label === 'utf-8' && guess === label) return undefined;
  return label && guess && guess !== 'utf-8' && !DEFAULT_LABELS.test(label) ? label : guess;
}
