export const WRITE_FORMATS = ['sgf', 'psq', 'lib', 'pos', 'moves'] as const;
export type WriteFormat = (typeof WRITE_FORMATS)[number];
