import { expose } from 'comlink';
import { Catalogue } from '../../../lib/records/catalogue.ts';
import { USUAL_CHARSET, type Detect } from '../../../lib/records/charset-names.ts';
import { readLink } from '../../../lib/records/link.ts';
import { packGame, unpackGame, type PackedGame } from '../../../lib/records/pack.ts';
import type { Outcome } from '../../../lib/records/problems.ts';
import type { ReadOptions } from '../../../lib/records/read-context.ts';
import type { FileNotes } from '../../../lib/records/read.ts';
import type { WriteFormat } from '../../../lib/records/write-formats.ts';
import { writeGames, type Written } from '../../../lib/records/write.ts';

/** A connection that stalls must not keep a file from opening. */
const DETECTOR_WAIT_MS = 15_000;

class DetectorNeeded extends Error {}

function askForDetector(): never {
  throw new DetectorNeeded();
}

async function downloadDetector(): Promise<Detect | undefined> {
  const download = import('../../../lib/records/detect-charset.ts').catch(() => undefined);
  const timeUp = new Promise<undefined>((resolve) => setTimeout(resolve, DETECTOR_WAIT_MS));
  return (await Promise.race([download, timeUp]))?.detectCharset;
}

/** Reads whatever comes from outside, so that a slow or hostile record never holds up the page. */
export class Reader extends Catalogue {
  #detect: Detect | undefined;

  /** The work starts again if it meets text that is not Unicode, once the detector has come. */
  async #withDetector<Value>(work: (detect: Detect) => Value): Promise<Value> {
    try {
      return work(this.#detect ?? askForDetector);
    } catch (thrown) {
      if (!(thrown instanceof DetectorNeeded)) throw thrown;
      this.#detect = await downloadDetector();
      return work(this.#detect ?? ((): string => USUAL_CHARSET));
    }
  }

  read(
    file: string,
    bytes: Uint8Array,
    options: ReadOptions,
    onProgress?: (share: number) => void,
  ): Promise<Outcome<FileNotes>> {
    return this.#withDetector((detect) =>
      this.add(file, bytes, { ...options, onProgress, detect }),
    );
  }

  link(code: string): Outcome<PackedGame[]> {
    const read = readLink(code);
    return read.ok ? { ok: true, value: read.value.map(packGame) } : read;
  }

  /** Writing needs the same large tables of characters as reading, so it is done here too. */
  write(games: PackedGame[], format: WriteFormat): Promise<Outcome<Written>> {
    return this.#withDetector((detect) => writeGames(games.map(unpackGame), format, detect));
  }
}

expose(new Reader());
