import { expose } from 'comlink';
import { Catalogue } from '../../../lib/records/catalogue.ts';
import { readLink } from '../../../lib/records/link.ts';
import { packGame, type PackedGame } from '../../../lib/records/pack.ts';
import type { Outcome } from '../../../lib/records/problems.ts';

/** Reads whatever comes from outside, so that a slow or hostile record never holds up the page. */
export class Reader extends Catalogue {
  link(code: string): Outcome<PackedGame> {
    const read = readLink(code);
    return read.ok ? { ok: true, value: packGame(read.value) } : read;
  }
}

expose(new Reader());
