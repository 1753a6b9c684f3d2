export const BOOK_RULES = ['renju', 'freestyle', 'standard'] as const;
export type BookRule = (typeof BOOK_RULES)[number];

/** Each rule's share of the nodes. Renju's openings are the most studied, and by far the most. */
export const SHARES: Readonly<Record<BookRule, number>> = {
  renju: 0.8,
  freestyle: 0.1,
  standard: 0.1,
};
