/** Called when the last allowance of nodes is spent. Returns the next one, or 0 to stop. */
export declare function allowNodes(): i32;

/** Called after each depth, with the root's lines ready to read. Returns whether to go deeper. */
export declare function finishDepth(depth: i32): bool;
