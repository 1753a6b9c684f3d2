// The detector weighs over a megabyte, so the app downloads this only for a file that needs it.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { chardet } from 'jschardet';
import { USUAL_CHARSET } from './charset-names.ts';

// The detector knows prose, and a record may hold no more than a name. Most unlabelled records are
// Chinese, so a weak guess at another set counts only if the text then has its language's look.

interface Rival {
  readonly label: string;
  /** The confidence that it needs where the bytes make sense as Chinese too. Zero needs none at all. */
  readonly least: number;
  /** It gets the text in this set, and the same with a character for each byte. */
  hasLook(text: string, bytes: string): boolean;
}

/** Only prose earns this much confidence, which needs no look. */
const SURE = 0.5;
/** An accent or a sign on its own beside plain text, or two small accented letters within a word. */
const ACCENT =
  /[A-Za-z][a-z][^\0-~][\0-~]|(?<![^\0-~])[^\0-~](?:[A-Za-z]{2}|[\0-?])|[A-Za-z][ß-ÿ]{1,2}[a-z]/;
/** A common surname with a given name, the word for Black, a verb's ending, or a long text. */
const SURELY_KOREAN =
  /(?<![가-힣])[김이박최정강조윤장임한오서신권황안송류전고양손배백허유][가-힣]{2}|흑|니다|^(?:[^가-힣]*[가-힣]){12}/;

/** Under the detector's names, in the order in which they are tried. */
const RIVALS: Record<string, Rival> = {
  'Windows-1252': {
    label: 'windows-1252',
    least: 0,
    hasLook: (text) => text === '' || (ACCENT.test(text) && !/[^\0-~]{3}/.test(text)),
  },
  'Windows-1251': {
    label: 'windows-1251',
    least: 0.03,
    // No capital follows a small letter, and four bytes alone are likelier a Chinese name.
    hasLook: (text) => !/[^\0-~А-яЁё№«»–—…]|[а-я][А-Я]|^[А-я]{4}\n$/.test(text),
  },
  // Chinese that is read as Japanese is full of half-width kana.
  CP932: { label: 'shift_jis', least: 0.003, hasLook: (text) => !/[｡-ﾟ]/.test(text) },
  CP949: {
    label: 'euc-kr',
    least: 0.01,
    hasLook: (text) => SURELY_KOREAN.test(text) && !/\p{sc=Han}/u.test(text),
  },
  Big5: {
    label: 'big5',
    least: SURE,
    // Its common characters start with a byte up to C6, and half of GB18030's with a later one.
    hasLook: (_, bytes) => !/[\x80-\xff]/.test(bytes.replace(/[\xa1-\xc6].?/g, '')),
  },
};
/** What the other sets turn into when they are read as Chinese, which borrows only の. */
const NOT_CHINESE = /(?!の)[\ufffd\p{Co}\p{sc=Hira}\p{sc=Kana}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Bopo}]/u;
/** One stray byte rules a set out, and a long sample is likelier to hold one. */
const SAMPLE_BYTES = 512;
/** This many bytes of Chinese always earn some confidence, even if they are a drawing. */
const LONG_SAMPLE = 200;
const DETECTION = {
  includeEncodings: ['GB18030', ...Object.keys(RIVALS)],
  ignoreThreshold: true,
  noMatchEncoding: USUAL_CHARSET,
  emptyInputEncoding: 'windows-1252',
};
const FOREIGN_WORDS = /\w{0,12}(?:[\x80-\xff][!-\xff]?\w{0,12})+/g;

/** Moves and syntax mislead the detector, so it sees only the foreign words. */
export function detectCharset(bytes: Uint8Array): string {
  const words = [...new Set(latin1toString(bytes).match(FOREIGN_WORDS))];
  const text = words
    .map((word) => (word.length > 1 ? `${word}\n` : ''))
    .join('')
    .slice(0, SAMPLE_BYTES);
  const sample = latin1fromString(text);
  const readAs = (label: string): string => new TextDecoder(label).decode(sample, { stream: true });
  const guesses = chardet.detectAll(sample, DETECTION);
  const confidenceIn = (name: string): number =>
    guesses.find(({ encoding }) => encoding === name)?.confidence ?? 0;

  const [{ encoding, confidence }] = guesses;
  if (confidence >= SURE) return RIVALS[encoding ?? '']?.label ?? USUAL_CHARSET;
  const isRuledOut = text.length > LONG_SAMPLE && confidenceIn('GB18030') === 0;
  const mayBeChinese = !isRuledOut && !NOT_CHINESE.test(readAs(USUAL_CHARSET));
  for (const [name, { label, least, hasLook }] of Object.entries(RIVALS)) {
    const needed = mayBeChinese ? Math.max(least, confidenceIn('GB18030')) : 0;
    if ((least === 0 || confidenceIn(name) > needed) && hasLook(readAs(label), text)) return label;
  }
  return USUAL_CHARSET;
}
