// The games that the book is for.

export const BOOK_SIZE = 15;
export const BOOK_RULES = ['renju', 'freestyle', 'standard'] as const;
export type BookRule = (typeof BOOK_RULES)[number];
