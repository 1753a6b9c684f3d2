/**
 * What the solver knows about each position. It borrows the memory of the search's table. At least
 * 62 bits of the hash are compared, since a proof must not rest on a mistaken position.
 */
@unmanaged
class Entry {
  keyHigh: i32;
  /** The upper half of the low hash. The lower half chose the bucket. */
  keyLow: u16;
  /** The plies that the attacker needs, once the position is known to be won. */
  plies: u8;
  /** The logarithm of the work that the entry saves, or 0 in a blank one. */
  worth: u8;
  /** The estimated work to show that the side to move succeeds, and that it fails. */
  success: i32;
  failure: i32;
}

const ENTRY_BYTES = 16;
const BUCKET_BYTES = 64;

let tableStart: usize = 0;
let bucketMask = 0;

/** `bytes` is a power of two, and at least a megabyte. */
export function resetProofTable(start: usize, bytes: i32): void {
  tableStart = start;
  bucketMask = bytes / BUCKET_BYTES - 1;
  clearProofTable();
}

export function clearProofTable(): void {
  memory.fill(tableStart, 0, (bucketMask + 1) * BUCKET_BYTES);
}

function bucketOf(low: i32): usize {
  return tableStart + (low & bucketMask) * BUCKET_BYTES;
}

function matches(entry: Entry, low: i32, high: i32): bool {
  return entry.keyHigh == high && <i32>entry.keyLow == low >>> 16 && entry.worth != 0;
}

export function findEntry(low: i32, high: i32): Entry | null {
  const first = bucketOf(low);
  for (let at = first; at < first + BUCKET_BYTES; at += ENTRY_BYTES) {
    if (matches(changetype<Entry>(at), low, high)) return changetype<Entry>(at);
  }
  return null;
}

/** The position's entry, for the caller to fill. It replaces the one that was cheapest to make. */
export function claimEntry(low: i32, high: i32, work: i32): Entry {
  const first = bucketOf(low);
  let worth = 32 - clz(work | 1);
  let slot = changetype<Entry>(first);
  for (let at = first; at < first + BUCKET_BYTES; at += ENTRY_BYTES) {
    const entry = changetype<Entry>(at);
    if (matches(entry, low, high)) {
      worth = max(worth, <i32>entry.worth);
      slot = entry;
      break;
    }
    if (entry.worth < slot.worth) slot = entry;
  }
  slot.keyHigh = high;
  slot.keyLow = <u16>(low >>> 16);
  slot.worth = <u8>worth;
  return slot;
}
