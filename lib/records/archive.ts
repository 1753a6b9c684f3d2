import crc32 from 'crc-32';
import { strFromU8 } from 'fflate';
import {
  Z_FINISH,
  Z_STREAM_END,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
  ZStream,
} from 'pako';
import { MAX_ARCHIVE_BYTES, MAX_FILES_IN_ARCHIVE } from './limits.ts';
import { isRefusal, refuse } from './problems.ts';

export interface PackedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A file in a zip, whose bytes are still packed. */
interface Entry extends PackedFile {
  readonly isStored: boolean;
  readonly size: number;
  readonly checksum: number;
}

/** zlib's numbers for what stands around the packed data. */
const WRAPPERS = { gzip: 31, none: -15 };
/** Deflate packs no better than this. */
const MOST_EXPANSION = 1032;
const ZIP_ENTRY = 0x02014b50;
const ZIP_END = 0x06054b50;
const ZIP64_END = 0x06064b50;
const IN_ZIP64_FIELD = 0xffffffff;
const NAME_IS_UTF8 = 1 << 11;
/** Folders, and what macOS and Windows leave in them. */
const NO_CONTENT = /\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$)/;

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[3] === bytes[2] + 1 && bytes[2] < 6;
export const isGzip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x1f && bytes[1] === 0x8b && bytes[2] === 8;

function checkSize(bytes: number, parts: number = 1): void {
  if (bytes > MAX_ARCHIVE_BYTES || parts > MAX_FILES_IN_ARCHIVE) refuse('archive-too-large');
}

/**
 * Unpacks part after part into one buffer, and stops where that ends, since the sizes that an
 * archive states may be false. A new reader for each of many small parts would take seconds.
 */
function streamInto(room: number, wrapper: keyof typeof WRAPPERS): ZStream {
  const stream = new ZStream();
  zlibInflateInit2(stream, WRAPPERS[wrapper]);
  return Object.assign(stream, { output: new Uint8Array(room), next_out: 0, avail_out: room });
}

/** Whether a whole part stood at the start of these bytes, and had room. */
function unpackPart(stream: ZStream, input: Uint8Array): boolean {
  zlibInflateReset(stream);
  Object.assign(stream, { input, next_in: 0, avail_in: input.length });
  return zlibInflate(stream, Z_FINISH) === Z_STREAM_END;
}

/** A gzip file may be several joined together, and may be padded with zeros. */
export function gunzip(bytes: Uint8Array): Uint8Array {
  checkSize(bytes.length);
  const stream = streamInto(Math.min(bytes.length * MOST_EXPANSION, MAX_ARCHIVE_BYTES + 1), 'gzip');
  for (let rest = bytes, parts = 1; rest[0]; rest = rest.subarray(stream.next_in), parts++) {
    const isWhole = unpackPart(stream, rest);
    checkSize(stream.next_out, parts);
    if (!isWhole) refuse('bad-archive');
  }
  return stream.output.subarray(0, stream.next_out);
}

/**
 * Follows the directory, at the offsets of PKWARE's APPNOTE. fflate will not do: one of its readers
 * cannot be stopped, and the other mistakes a workbook or a zip within the zip for more entries.
 */
function* entriesIn(zip: Uint8Array): Generator<Entry> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  let end = zip.length - 22;
  while (long(end) !== ZIP_END) end--;
  let at = long(end + 16) === IN_ZIP64_FIELD ? long(long(end - 12) + 48) : long(end + 16);
  for (; long(at) === ZIP_ENTRY; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    const nameEnd = at + 46 + short(at + 28);
    const extrasEnd = nameEnd + short(at + 30);
    let wide = nameEnd;
    while (wide < extrasEnd && short(wide) !== 1) wide += 4 + short(wide + 2);
    const [size, packed, header] = [long(at + 24), long(at + 20), long(at + 42)].map((value) =>
      // Such a value takes the next eight bytes of the Zip64 field.
      value === IN_ZIP64_FIELD ? Number(view.getBigUint64((wide += 8) - 4, true)) : value,
    );
    const start = header + 30 + short(header + 26) + short(header + 28);
    yield {
      name: strFromU8(zip.subarray(at + 46, nameEnd), !(short(at + 8) & NAME_IS_UTF8)),
      bytes: zip.subarray(start, start + packed),
      isStored: short(at + 10) === 0,
      size,
      checksum: view.getInt32(at + 16, true),
    };
  }
  if (at !== end && long(at) !== ZIP64_END) refuse('bad-archive');
}

/** It refuses unread a zip that admits to being too large. */
export function directoryOf(zip: Uint8Array): Entry[] {
  checkSize(zip.length);
  const entries: Entry[] = [];
  let [packed, unpacked] = [0, 0];
  try {
    for (const entry of entriesIn(zip)) {
      checkSize((unpacked += entry.size), entries.push(entry));
      // Entries that share their bytes could have them read thousands of times.
      if ((packed += entry.bytes.length) > zip.length) refuse('bad-archive');
    }
  } catch (thrown) {
    // An offset has led outside the file.
    if (!isRefusal(thrown)) refuse('bad-archive');
    throw thrown;
  }
  return entries;
}

export function unzip(entries: readonly Entry[]): PackedFile[] {
  const files = entries.filter(({ name }) => !NO_CONTENT.test(name));
  const stream = streamInto(
    files.reduce((sum, { size }) => sum + size, 0),
    'none',
  );
  const inflate = (packed: Uint8Array): Uint8Array => {
    const start = stream.next_out;
    if (packed.length > 0 && !unpackPart(stream, packed)) refuse('bad-archive');
    return stream.output.subarray(start, stream.next_out);
  };
  return files.map(({ name, bytes: packed, isStored, size, checksum }) => {
    const bytes = isStored ? packed : inflate(packed);
    if (bytes.length !== size || crc32.buf(bytes) !== checksum) refuse('bad-archive');
    return { name, bytes };
  });
}
