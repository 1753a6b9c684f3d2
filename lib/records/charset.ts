import { refuse } from './problems.ts';

/** Those that people who play five in a row are likely to need. Any WHATWG label is accepted. */
export const CHARSETS = [
  ...['utf-8', 'gb18030', 'big5', 'shift_jis', 'euc-kr'],
  ...['windows-1252', 'windows-1251'],
] as const;

export interface CharsetChoice {
  readonly charset: string;
  readonly isGuess: boolean;
}

const SAMPLE_BYTES = 2 ** 16;
const isHigh = (byte: number | undefined): boolean => byte !== undefined && byte >= 0x80;
const isLetter = (byte: number = 0): boolean => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;

function standardName(label: string | undefined): string | undefined {
  try {
    return label ? new TextDecoder(label.trim()).encoding : undefined;
  } catch {
    return undefined;
  }
}

function decodes(bytes: Uint8Array, charset: string): boolean {
  try {
    new TextDecoder(charset, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** By its byte-order mark, or by the zero that is half of each ASCII character. */
function unicodeMarkOf(bytes: Uint8Array): string | undefined {
  const [first, second, third] = bytes;
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  for (const [index, byte] of sample.entries()) if (byte === 0) zeros[index % 2]++;
  if (Math.max(...zeros) <= sample.length / 8) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** Accents stand alone within words, while Chinese characters take their bytes in pairs. */
function looksWestern(bytes: Uint8Array): boolean {
  const start = Math.max(0, bytes.findIndex(isHigh) - 1);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  let balance = 0;
  for (const [index, byte] of sample.entries()) {
    if (!isHigh(byte)) continue;
    const [before, after] = [sample[index - 1], sample[index + 1]];
    const isAlone = !isHigh(before) && !isHigh(after);
    balance += isAlone && byte >= 0xc0 && (isLetter(before) || isLetter(after)) ? 2 : -1;
  }
  return balance > 0;
}

/** A file's own label is often wrong, so it counts only for bytes that are not UTF-8. */
export function guessCharset(bytes: Uint8Array, label?: string): CharsetChoice {
  const labelled = standardName(label);
  if (decodes(bytes, 'utf-8')) {
    // A few GBK characters can be valid UTF-8 by chance.
    return { charset: 'utf-8', isGuess: labelled !== 'utf-8' && bytes.some(isHigh) };
  }
  // Editors write these two labels by default, whatever the bytes are.
  const isTrusted = labelled && !labelled.startsWith('utf-') && labelled !== 'windows-1252';
  if (isTrusted) return { charset: labelled === 'gbk' ? 'gb18030' : labelled, isGuess: true };
  return { charset: looksWestern(bytes) ? 'windows-1252' : 'gb18030', isGuess: true };
}

export function checkCharset(label: string): string {
  return standardName(label) ?? refuse('bad-charset', {}, label);
}

/** The charset of a text file, which SGF and XML may label near its start. */
export function charsetOfText(bytes: Uint8Array): CharsetChoice {
  const marked = unicodeMarkOf(bytes);
  if (marked) return { charset: marked, isGuess: false };
  const start = new TextDecoder('windows-1252').decode(bytes.subarray(0, SAMPLE_BYTES));
  const label = /(?:\bCA\[|<\?xml[^>]{0,80}encoding=["'])([\w-]{1,40})/.exec(start)?.[1];
  return guessCharset(bytes, label);
}
