import { threadRegion } from './host';

/**
 * The core allocates nothing. Its memory is, in order: the first thread's state (all the
 * `memory.data` of the modules), the tables that every thread reads, the playing search's table of
 * proofs, then whatever the host lays out: the transposition table and a copy of the first region
 * for each further thread.
 */
export const THREAD_BYTES: usize = 4 << 20;
export const RULE_TABLES_BYTES: usize = 20 << 16;
export const WEIGHTS_BYTES: usize = 2 << 20;
export const PATTERN_ROWS_BYTES: usize = 40 << 16;
export const SUMMED_LAYERS_BYTES: usize = 3 << 16;
const FILTER_WEIGHTS_BYTES: usize = 1 << 16;
const PLAYING_PROOFS_BYTES: usize = 4 << 20;

export const RULE_TABLES: usize = THREAD_BYTES;
export const WEIGHTS: usize = RULE_TABLES + RULE_TABLES_BYTES;
export const PATTERN_ROWS: usize = WEIGHTS + WEIGHTS_BYTES;
export const SUMMED_LAYERS: usize = PATTERN_ROWS + PATTERN_ROWS_BYTES;
export const FILTER_WEIGHTS: usize = SUMMED_LAYERS + SUMMED_LAYERS_BYTES;
export const FIXED_BYTES: usize = FILTER_WEIGHTS + FILTER_WEIGHTS_BYTES + PLAYING_PROOFS_BYTES;

/** This thread's copy of some `memory.data`. It costs nothing in the builds without threads. */
export function local(address: usize): usize {
  return ASC_FEATURE_THREADS ? address + threadRegion : address;
}

/** An unchecked array of integers, of which each thread has its own copy. */
@unmanaged
export class LocalArray<T> {
  @inline
  address(index: i32): usize {
    return local(changetype<usize>(this) + ((<usize>index) << alignof<T>()));
  }

  @inline
  @operator('[]')
  get(index: i32): i32 {
    return <i32>load<T>(this.address(index));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: i32): void {
    store<T>(this.address(index), value);
  }

  @inline
  clear(length: i32): void {
    memory.fill(this.address(0), 0, (<usize>length) << alignof<T>());
  }
}

/** An unchecked array of integers that all threads read. */
@unmanaged
export class SharedArray<T> {
  @inline
  address(index: i32): usize {
    return changetype<usize>(this) + ((<usize>index) << alignof<T>());
  }

  @inline
  @operator('[]')
  get(index: i32): i32 {
    return <i32>load<T>(this.address(index));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: i32): void {
    store<T>(this.address(index), value);
  }
}
