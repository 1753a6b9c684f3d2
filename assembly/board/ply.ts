/** The deepest that a search goes below its root. */
export const MAX_PLY = 120;
