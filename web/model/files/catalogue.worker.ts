import { expose } from 'comlink';
import { Catalogue } from '../../../lib/records/catalogue.ts';
import { readLink } from '../../../lib/records/link.ts';
import { packGame, unpackGame, type PackedGame } from '../../../lib/records/pack.ts';
import type { Outcome } from '../../../lib/records/problems.ts';
import type { ReadOptions } from '../../../lib/records/read-context.ts';
import type { FileNotes } from '../../../lib/records/read.ts';
import type { WriteFormat } from '../../../lib/records/write-formats.ts';
import { writeRecords, type Written } from '../../../lib/records/write.ts';

/** Reads whatever comes from outside, so that a slow or hostile record never holds up the page. */
export class Reader extends Catalogue {
  #detect: ReadOptions['detect'];

  /** A file whose character set is in doubt is read again, if the detector can be downloaded. */
  async read(
    file: string,
    bytes: Uint8Array,
    options: ReadOptions,
    onProgress?: (share: number) => void,
  ): Promise<Outcome<FileNotes>> {
    let isInDoubt = false;
    const noteDoubt = (): string => {
      isInDoubt = true;
      return 'gb18030';
    };
    const detect = this.#detect ?? noteDoubt;
    const outcome = this.add(file, bytes, { ...options, onProgress, detect });
    if (!isInDoubt) return outcome;
    const loaded = await import('../../../lib/records/detect-charset.ts').catch(() => undefined);
    this.#detect = loaded?.detectCharset;
    return loaded ? this.read(file, bytes, options, onProgress) : outcome;
  }

  link(code: string): Outcome<PackedGame> {
    const read = readLink(code);
    return read.ok ? { ok: true, value: packGame(read.value) } : read;
  }

  /** Writing needs the same large tables of characters as reading, so it is done here too. */
  write(game: PackedGame, format: WriteFormat): Outcome<Written> {
    return writeRecords([unpackGame(game)], format);
  }
}

expose(new Reader());
