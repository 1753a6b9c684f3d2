// The book file's header and columns. docs/book.md describes the format.

import { deflateSync, inflateSync } from 'fflate';
import { fnv1a } from '../base/hash.ts';
import { BookError } from './error.ts';

/** Like bytes compress better side by side. */
export const COLUMNS = ['counts', 'cells', 'moves', 'efforts', 'lows', 'highs'] as const;
export type Columns<Column> = Record<(typeof COLUMNS)[number], Column>;

export interface BookFile {
  /** The checksum of the weight file that the book was begun or last refreshed with. */
  readonly weightsId: number;
  readonly columns: Columns<Uint8Array>;
}

/** Ends a list in `counts`, and stands for no move in `moves`. */
export const NONE = 255;
/** Added to an effort whose search was made with earlier weights. */
export const STALE = 128;

const MAGIC = 0x4b425a57;
const VERSION = 1;
const AT = { version: 4, checksum: 8, weightsId: 12, length: 16, body: 20 } as const;
const MAX_UNPACKED_BYTES = 2 ** 24;
const EFFORT_PER_DOUBLING = 4;

export function effortOf(nodes: number): number {
  return Math.round(EFFORT_PER_DOUBLING * Math.log2(nodes + 1));
}

export function nodesOf(effort: number): number {
  return Math.round(2 ** ((effort % STALE) / EFFORT_PER_DOUBLING)) - 1;
}

export function refuse(fault: string): never {
  throw new BookError('bad-book', `The opening book ${fault}.`);
}

export function byColumn<Column>(make: (name: keyof Columns<Column>) => Column): Columns<Column> {
  return Object.fromEntries(COLUMNS.map((name) => [name, make(name)])) as Columns<Column>;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function packFile({ weightsId, columns }: BookFile): Uint8Array {
  let end = 4 * COLUMNS.length;
  const unpacked = new Uint8Array(COLUMNS.reduce((sum, name) => sum + columns[name].length, end));
  for (const [index, name] of COLUMNS.entries()) {
    viewOf(unpacked).setUint32(4 * index, columns[name].length, true);
    unpacked.set(columns[name], end);
    end += columns[name].length;
  }
  const body = deflateSync(unpacked, { level: 9 });
  const file = new Uint8Array(AT.body + body.length);
  const header = viewOf(file);
  file.set(body, AT.body);
  header.setUint32(0, MAGIC, true);
  header.setUint32(AT.version, VERSION, true);
  header.setUint32(AT.weightsId, weightsId, true);
  header.setUint32(AT.length, unpacked.length, true);
  header.setUint32(AT.checksum, fnv1a(file.subarray(AT.weightsId)), true);
  return file;
}

function splitColumns(body: Uint8Array, length: number): Columns<Uint8Array> {
  try {
    const unpacked = inflateSync(body, { out: new Uint8Array(length) });
    let start = 4 * COLUMNS.length;
    return byColumn((name) => {
      const bytes = viewOf(unpacked).getUint32(4 * COLUMNS.indexOf(name), true);
      return unpacked.subarray(start, (start += bytes));
    });
  } catch {
    return refuse('is damaged: it cannot be unpacked');
  }
}

export function unpackFile(file: Uint8Array): BookFile {
  if (file.length < AT.body) refuse(`is truncated: it has only ${file.length} bytes`);
  const field = (at: number): number => viewOf(file).getUint32(at, true);
  if (field(0) !== MAGIC) refuse('is not a Wuzi book file');
  if (field(AT.version) !== VERSION) {
    refuse(`has version ${field(AT.version)}, and this Wuzi reads version ${VERSION}`);
  }
  if (field(AT.checksum) !== fnv1a(file.subarray(AT.weightsId))) {
    refuse('is damaged: its checksum is wrong');
  }
  if (field(AT.length) > MAX_UNPACKED_BYTES) refuse('is too large: it unpacks to over 16 MB');
  const columns = splitColumns(file.subarray(AT.body), field(AT.length));
  return { weightsId: field(AT.weightsId), columns };
}
