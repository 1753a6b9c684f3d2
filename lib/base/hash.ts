/**
 * The 32-bit FNV-1a hash of some bytes, or of a text's UTF-16 units. Links, weight files and the
 * identities of stored files and puzzles hold its values, so they must never change.
 */
export function fnv1a(data: Uint8Array | string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < data.length; at++) {
    hash = Math.imul(
      hash ^ (typeof data === 'string' ? data.charCodeAt(at) : data[at]),
      0x01000193,
    );
  }
  return hash >>> 0;
}
