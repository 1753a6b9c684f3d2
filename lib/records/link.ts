import { deflateSync, inflateSync } from 'fflate';
import { fnv1a } from '../base/hash.ts';
import { MAX_CHAPTERS, MAX_NODES_IN_LINK } from './limits.ts';
import { ReadContext } from './read-context.ts';
import { attempt, refuse, type Outcome } from './problems.ts';
import { readSgf } from './sgf/read.ts';
import { writeSgf } from './sgf/write.ts';
import type { GameTree } from './tree.ts';

// A link's code is `VERSION.CHECK.DATA`. The data is SGF, deflated, in URL-safe base 64, and the
// check is a hash of the data, which shows that a link was cut or mistyped. Version 1 holds one
// game. Version 2 holds several, of which a reader of version 1 would silently show only the first.

const VERSION = 2;
/** The app's address for a link, after its `#` and before the code. */
export const LINK_ROUTE = '/analyse/link/';
/** The same for a link that opens as a lesson. */
export const LESSON_ROUTE = '/lesson/link/';
const MAX_LINK_LENGTH = 16_000;
const MAX_SGF_BYTES = 2 ** 20;

const checkOf = (data: string): string => fnv1a(data).toString(36);

/** A link is read at a click and expands a hundredfold, so it has a lower limit than a file. */
class LinkContext extends ReadContext {
  #nodes = 0;

  override countNodes(count: number): void {
    if ((this.#nodes += count) > MAX_NODES_IN_LINK) refuse('link-too-long');
  }
}

/** The code that follows `LINK_ROUTE` in an address. */
export function writeLink(...games: readonly GameTree[]): Outcome<string> {
  return attempt(() => {
    if (games.length > MAX_CHAPTERS) refuse('link-too-long');
    const text = games.map(writeSgf).join('');
    // Whatever the reader counts starts with one of these, so a link that is written can be read.
    if (text.split(/[;[]/, MAX_NODES_IN_LINK).length === MAX_NODES_IN_LINK) refuse('link-too-long');
    const sgf = new TextEncoder().encode(text);
    const deflated = sgf.length < MAX_SGF_BYTES ? deflateSync(sgf, { level: 9 }) : sgf;
    if (deflated.length > MAX_LINK_LENGTH) refuse('link-too-long');
    const base64 = btoa(String.fromCharCode(...deflated));
    const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
    const code = `${games.length > 1 ? VERSION : 1}.${checkOf(data)}.${data}`;
    return code.length > MAX_LINK_LENGTH ? refuse('link-too-long') : code;
  });
}

function inflate(data: string): string {
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    const deflated = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    // With a buffer of its own it stops at that size, however far the data would expand.
    return new TextDecoder().decode(inflateSync(deflated, { out: new Uint8Array(MAX_SGF_BYTES) }));
  } catch {
    return refuse('bad-link');
  }
}

export function readLink(code: string): Outcome<GameTree[]> {
  return attempt(() => {
    if (code.length > MAX_LINK_LENGTH + 1) refuse('bad-link');
    // A sentence's full stop often ends up in the address.
    const [version, check, data = ''] = code.replace(/[^\w-]+$/, '').split('.');
    if (/^\d+$/.test(version) && Number(version) > VERSION) refuse('newer-version', {}, version);
    if (!/^[1-9]$/.test(version) || check !== checkOf(data)) refuse('bad-link');
    const games: GameTree[] = [];
    const add = (game: GameTree): unknown =>
      games.push(game) > MAX_CHAPTERS && refuse('link-too-long');
    readSgf(inflate(data), new LinkContext({}, add));
    return games.length > 0 ? games : refuse('bad-link');
  });
}
