import type { GameInfo, MarkShape } from '../tree.ts';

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
} as const satisfies Record<string, keyof GameInfo>;

export const MARK_PROPERTIES = {
  CR: 'circle',
  SQ: 'square',
  TR: 'triangle',
  MA: 'cross',
} as const satisfies Record<string, MarkShape>;

export const STONE_PROPERTIES = { AB: 'black', AW: 'white', AE: 'empty' } as const;

/** SGF has no property for the time that a move took, so this one is Wuzi's own. */
export const MOVE_TIME = 'MT';

export function isIn<Table extends object>(table: Table, name: PropertyKey): name is keyof Table {
  return Object.hasOwn(table, name);
}
