import crc32 from 'crc-32';
import { Unzip, unzipSync, type AsyncFlateStreamHandler } from 'fflate';
import { Inflate } from 'pako';
import { MAX_FILE_BYTES, MAX_FILES_IN_ARCHIVE } from './limits.ts';
import { isRefusal, refuse } from './problems.ts';

export interface PackedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

interface Directory {
  readonly names: readonly string[];
  /** The bytes that the files are said to hold. */
  readonly total: number;
}

/** Deflate packs no better than this. */
const MOST_EXPANSION = 1032;
/** Above this, the archive and what comes out of it would take too much memory together. */
const LARGE_ARCHIVE_BYTES = 2 ** 25;
const SMALL_CHUNK_BYTES = 2 ** 12;
const ZIP_DIRECTORY_ENTRY = 0x02014b50;
const CHECKSUM_IN_ENTRY = 16;
/** The bytes of a header that are the same in all that one program writes. */
const GZIP_WRITER = [3, 8, 9];
const GZIP_TRAILER_BYTES = 8;
/** Folders, and what macOS and Windows leave in them. */
const NO_CONTENT = /\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$)/;

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[3] === bytes[2] + 1 && bytes[2] < 6;
export const isGzip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x1f && bytes[1] === 0x8b && bytes[2] === 8;

const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, length);

/** The sizes that an archive states may be false, so what really comes out is counted. */
class Output {
  #total = 0;
  readonly #chunks: Uint8Array[] = [];
  readonly #keeps: boolean;

  constructor(keeps: boolean) {
    this.#keeps = keeps;
  }

  add(chunk: Uint8Array): void {
    if ((this.#total += chunk.length) > MAX_FILE_BYTES) refuse('archive-too-large');
    if (this.#keeps) this.#chunks.push(chunk);
  }

  /** What was added since the last call. */
  take(): Uint8Array {
    const bytes = new Uint8Array(this.#chunks.reduce((sum, { length }) => sum + length, 0));
    let at = 0;
    for (const chunk of this.#chunks.splice(0)) {
      bytes.set(chunk, at);
      at += chunk.length;
    }
    return bytes;
  }
}

/** A large archive is first unpacked into nothing, to learn whether it fits. */
function withOutput<Value>(archive: Uint8Array, unpack: (output: Output) => Value): Value {
  return orRefuse(() => {
    if (archive.length > LARGE_ARCHIVE_BYTES) unpack(new Output(false));
    return unpack(new Output(true));
  });
}

/** Where a part's signature stands. It refuses an archive with too many. */
function offsetsOf(bytes: Uint8Array, first: number, isMatch: (at: number) => boolean): number[] {
  const offsets: number[] = [];
  for (let at = bytes.indexOf(first); at >= 0; at = bytes.indexOf(first, at + 1))
    if (isMatch(at) && offsets.push(at) > MAX_FILES_IN_ARCHIVE) refuse('archive-too-large');
  return offsets;
}

function orRefuse<Value>(unpack: () => Value): Value {
  try {
    return unpack();
  } catch (thrown) {
    if (isRefusal(thrown)) throw thrown;
    return refuse('bad-archive');
  }
}

/**
 * A gzip file may be several joined together, each ending with its size. A part is told by having
 * the first one's signature, flags and system, which are too many bytes to come about by chance.
 */
function sizeOfEarlierParts(gzip: Uint8Array): number {
  const view = viewOf(gzip);
  return offsetsOf(gzip, gzip[0], (at) => gzip[at + 1] === gzip[1] && gzip[at + 2] === gzip[2])
    .filter(
      (at) =>
        at > GZIP_TRAILER_BYTES &&
        GZIP_WRITER.every((offset) => gzip[at + offset] === gzip[offset]),
    )
    .reduce((sum, at) => sum + view.getUint32(at - 4, true), 0);
}

export function gunzip(bytes: Uint8Array): Uint8Array {
  const view = viewOf(bytes);
  // The last four bytes state the size, unless the file is cut short.
  const stated = bytes.length > GZIP_TRAILER_BYTES ? view.getUint32(bytes.length - 4, true) : 0;
  if (stated > MAX_FILE_BYTES && stated < bytes.length * MOST_EXPANSION) refuse('gzip-too-large');

  if (sizeOfEarlierParts(bytes) > MAX_FILE_BYTES) refuse('archive-too-large');
  return withOutput(bytes, (output) => {
    const stream = new Inflate();
    stream.onData = (chunk): void => output.add(chunk);
    return stream.push(bytes, true) ? output.take() : refuse('bad-archive');
  });
}

/** fflate's own decoder is slower, and sets up 160 KB for each file. */
class ZipInflate {
  static readonly compression = 8;
  ondata: AsyncFlateStreamHandler = () => undefined;
  readonly #stream = new Inflate({ raw: true, chunkSize: SMALL_CHUNK_BYTES });

  push(packed: Uint8Array, isLast: boolean): void {
    this.#stream.onData = (chunk): void =>
      this.ondata(null, chunk as Uint8Array<ArrayBuffer>, false);
    if (!this.#stream.push(packed, isLast)) refuse('bad-archive');
    if (isLast) this.ondata(null, new Uint8Array(0), true);
  }
}

/** fflate neither tests checksums nor gives them out. */
function checksumsIn(zip: Uint8Array): Set<number> {
  const view = viewOf(zip);
  const isEntry = (at: number): boolean =>
    at + CHECKSUM_IN_ENTRY + 4 <= zip.length && view.getUint32(at, true) === ZIP_DIRECTORY_ENTRY;
  return new Set(
    offsetsOf(zip, 0x50, isEntry).map((at) => view.getInt32(at + CHECKSUM_IN_ENTRY, true)),
  );
}

/** It refuses unread a file that admits to being too large. */
export function directoryOf(zip: Uint8Array): Directory {
  const names: string[] = [];
  let total = 0;
  orRefuse(() =>
    unzipSync(zip, {
      filter({ name, originalSize }) {
        total += originalSize;
        if (names.push(name) > MAX_FILES_IN_ARCHIVE || total > MAX_FILE_BYTES)
          refuse('archive-too-large');
        return false;
      },
    }),
  );
  return { names, total };
}

function filesIn(zip: Uint8Array, { names, total }: Directory, output: Output): PackedFile[] {
  let left = total;
  const files: PackedFile[] = [];
  const stream = new Unzip((file) => {
    if (files.length === names.length) refuse('bad-archive');
    file.ondata = (error, chunk, isLast): void => {
      if (error) throw error;
      if ((left -= chunk.length) < 0) refuse('bad-archive');
      output.add(chunk);
      if (isLast) files.push({ name: file.name, bytes: output.take() });
    };
    file.start();
  });
  stream.register(ZipInflate);
  stream.push(zip, true);
  return files;
}

export function unzip(zip: Uint8Array, directory: Directory): PackedFile[] {
  const files = withOutput(zip, (output) => filesIn(zip, directory, output));
  const checksums = checksumsIn(zip);
  const isWhole = files.every(({ bytes }) => checksums.has(crc32.buf(bytes)));
  if (!isWhole || files.length !== directory.names.length) refuse('bad-archive');
  return files.filter(({ name }) => !NO_CONTENT.test(name));
}
