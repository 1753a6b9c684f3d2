import { MAX_TEXT_LENGTH } from '../limits.ts';
import { refuse } from '../problems.ts';
import { FLAG, HAS_BOARD_TEXT } from './layout.ts';

/** One node as it lies in the file. */
export interface Entry {
  readonly point: number;
  readonly flags: number;
  readonly comment: Uint8Array | undefined;
  readonly oldComment: string | undefined;
  readonly boardText: Uint8Array | undefined;
  readonly end: number;
}

/** Seven-bit Swedish, in which these signs stand for letters. */
const OLD_LETTERS: Partial<Record<string, string>> = {
  ...{ '}': 'å', '{': 'ä', '|': 'ö' },
  ...{ ']': 'Å', '[': 'Ä', '\\': 'Ö' },
};

const evenLength = (length: number): number => length + (length % 2);

function decodeOldComment(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes.map((byte) => byte & 0x7f));
  return text.replace(/[{|}[\\\]]/g, (sign) => OLD_LETTERS[sign] ?? sign).replaceAll('\0', '');
}

/** The file may end after any node, and a stray last byte is ignored. */
export function forEachEntry(
  bytes: Uint8Array,
  start: number,
  onEntry: (entry: Entry) => void,
): void {
  let at = start;
  let nodeStart = start;

  /** Up to and including the byte that ends it. Texts are padded to an even length. */
  function takeText(isLast: (byte: number) => boolean): Uint8Array {
    const rest = bytes.subarray(at);
    const length = rest.findIndex(isLast) + 1;
    if (length === 0) refuse('cut-short', { byte: nodeStart + 1 });
    if (length > MAX_TEXT_LENGTH) refuse('text-too-long', { byte: nodeStart + 1 });
    at += evenLength(length);
    return rest.subarray(0, length);
  }
  const takeString = (): Uint8Array => takeText((byte) => byte === 0).subarray(0, -1);

  while (at + 2 <= bytes.length) {
    nodeStart = at;
    const point = bytes[at++];
    const flags = bytes[at++];
    const moreFlags = flags & FLAG.hasMoreFlags ? bytes[(at += 2) - 1] : 0;
    if (at > bytes.length) refuse('cut-short', { byte: nodeStart + 1 });
    const comment = flags & FLAG.hasComment ? takeString() : undefined;
    const isOld = !comment && flags & FLAG.hasOldComment;
    const oldComment = isOld ? decodeOldComment(takeText((byte) => byte >= 0x80)) : undefined;
    const boardText = moreFlags & HAS_BOARD_TEXT ? takeString() : undefined;
    onEntry({ point, flags, comment, oldComment, boardText, end: at });
  }
}
