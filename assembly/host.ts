/** Called when the last allowance of nodes is spent. Returns the next one, or 0 to stop. */
export declare function allowNodes(): i32;

/** Called after each depth, with this many lines ready to read. Returns whether to go deeper. */
export declare function finishDepth(depth: i32, lines: i32): bool;

/** Where this instance's state lies in a shared memory. A constant is not read again after a store. */
export declare const threadRegion: usize;
