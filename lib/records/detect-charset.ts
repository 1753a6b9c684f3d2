// The detector weighs over a megabyte, so the app downloads this only for a file that needs it.
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { chardet } from 'jschardet';

/** Each further candidate makes the detector misread some short Chinese names. */
const DETECTION = {
  includeEncodings: ['gb18030', 'windows-1252'],
  noMatchEncoding: 'gb18030',
  emptyInputEncoding: 'windows-1252',
  // One stray byte rules a candidate out, and a long sample is likelier to hold one.
  maxBytes: 512,
};
const FOREIGN_WORDS = /\w?(?:[\x80-\xff][!-\xff]?\w?)+/g;

/** Moves and syntax mislead a detector that expects prose, so it sees only the foreign words. */
export function detectCharset(bytes: Uint8Array): string {
  const words = [...new Set(latin1toString(bytes).match(FOREIGN_WORDS))];
  const sample = latin1fromString(words.filter(({ length }) => length > 1).join('\n'));
  return chardet.detect(sample, DETECTION).encoding?.toLowerCase() ?? DETECTION.noMatchEncoding;
}
