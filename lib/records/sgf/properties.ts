import type { GameInfo, MarkShape, Sign } from '../tree.ts';

// What the reader and the writer must agree on.

export const INFO_PROPERTIES = {
  GN: 'title',
  PB: 'black',
  PW: 'white',
  BR: 'blackRank',
  WR: 'whiteRank',
  EV: 'event',
  RO: 'round',
  DT: 'date',
  PC: 'place',
  // SGF has no properties for problems and lessons, so these are Wuzi's own.
  GOAL: 'goal',
  STUDY: 'study',
  WRONG: 'otherwise',
  FOR: 'audience',
} as const satisfies Record<string, keyof GameInfo>;

export const MARK_PROPERTIES = {
  CR: 'circle',
  SQ: 'square',
  TR: 'triangle',
  MA: 'cross',
} as const satisfies Record<string, MarkShape>;

export const SIGN_PROPERTIES: Record<Sign, string> = {
  '!!': 'TE[2]',
  '!': 'TE[1]',
  '!?': 'IT[]',
  '?!': 'DO[]',
  '?': 'BM[1]',
  '??': 'BM[2]',
};

export const STONE_PROPERTIES = { AB: 'black', AW: 'white', AE: 'empty' } as const;

/** SGF has no property for the time that a move took, so this one is Wuzi's own. */
export const MOVE_TIME = 'MT';

/** The fifth moves that were offered. Some renju servers call it this, and others `5A`. */
export const FIFTH_MOVES = 'FA';

/** On a larger board `tt` is a point. */
export const LARGEST_BOARD_WITH_TT_PASS = 19;

export function isIn<Table extends object>(table: Table, name: PropertyKey): name is keyof Table {
  return Object.hasOwn(table, name);
}
