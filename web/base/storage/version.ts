import * as v from 'valibot';

/** A record from a newer version of the app is not damaged, and must be left alone. */
export function isNewer(stored: unknown, ownVersion: number): boolean {
  return v.is(v.object({ version: v.pipe(v.number(), v.gtValue(ownVersion)) }), stored);
}
