import { expose } from 'comlink';
import { Catalogue } from '../../../lib/records/catalogue.ts';
import { readLink } from '../../../lib/records/link.ts';
import { packGame, unpackGame, type PackedGame } from '../../../lib/records/pack.ts';
import type { Outcome } from '../../../lib/records/problems.ts';
import type { WriteFormat } from '../../../lib/records/write-formats.ts';
import { writeRecords, type Written } from '../../../lib/records/write.ts';

/** Reads whatever comes from outside, so that a slow or hostile record never holds up the page. */
export class Reader extends Catalogue {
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
