// The tables of characters are large, so the app loads this only in a worker.
import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { latin1toString } from '@exodus/bytes/single-byte.js';
import { refuse } from './problems.ts';
import type { ReadContext } from './read-context.ts';

export type Decode = (bytes: Uint8Array) => string;
type Detect = ReadContext['options']['detect'];

const WINDOW_BYTES = 2 ** 14;
const ASCII_IN_UTF16 = /(?:[\t-~]\0){2}/;
/** Western accents do not come three in a row, nor as a pair outside a word. */
const SURELY_CHINESE = /[\x80-\xff]{3,}|(?<![a-z])[\x80-\xff]{2}(?![a-z])/gi;
const LABEL = /(?:\bCA\[|<\?xml[^>]{0,80}encoding=["'])([\w-]{1,40})/;
/** Editors write these labels whatever the bytes are, and keep any other when they save as UTF-8. */
const DEFAULT_LABELS = /^(utf-|windows-1252|replacement)/;

function isUtf8(bytes: Uint8Array, isCut: boolean): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: isCut });
    return true;
  } catch {
    return false;
  }
}

/** Undefined for plain ASCII. `detect` is asked only where the bytes leave a doubt. */
export function guessCharset(
  bytes: Uint8Array,
  detect: Detect = () => 'gb18030',
): string | undefined {
  const utf16 = latin1toString(bytes.subarray(0, WINDOW_BYTES)).search(ASCII_IN_UTF16);
  if (utf16 >= 0) return utf16 % 2 === 0 ? 'utf-16le' : 'utf-16be';
  let first = 0;
  while (bytes[first] < 0x80) first++;
  if (first === bytes.length) return undefined;
  const sample = bytes.subarray(Math.max(0, first - 1), first + WINDOW_BYTES);
  if (isUtf8(sample, sample.length >= WINDOW_BYTES)) return 'utf-8';
  const chinese = latin1toString(sample).match(SURELY_CHINESE)?.join('') ?? '';
  const foreign = sample.filter((byte) => byte >= 0x80);
  return 2 * chinese.length >= foreign.length ? 'gb18030' : detect(sample);
}

/** The user's choice outranks what is found. A byte-order mark outranks both. */
export function decoderFor(
  context: ReadContext,
  bytes: Uint8Array,
  find: typeof guessCharset,
): Decode {
  const { charset: label, detect } = context.options;
  const charset = label ? normalizeEncoding(label) : find(bytes, detect);
  if (charset === null || charset === 'replacement') refuse('bad-charset', {}, label);
  if (charset) context.guesses.charset = charset;
  return (text) => legacyHookDecode(text, charset);
}

/** The file's label, or else the guess. Undefined if nothing is in doubt. */
export function charsetOfFile(bytes: Uint8Array, detect?: Detect): string | undefined {
  if (getBOMEncoding(bytes)) return undefined;
  const [, written = ''] = LABEL.exec(latin1toString(bytes.subarray(0, WINDOW_BYTES))) ?? [];
  const label = normalizeEncoding(written);
  const isTrusted = label && !DEFAULT_LABELS.test(label);
  const guess = guessCharset(bytes, isTrusted ? undefined : detect);
  if (guess === 'utf-8') return label === guess ? undefined : guess;
  return guess && isTrusted ? label : guess;
}
