export const LEVEL_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export type LevelNumber = (typeof LEVEL_NUMBERS)[number];

export const TOP_LEVEL = 10;

interface Level {
  /** Nodes and depth set the strength, so that it is the same on every device. */
  readonly nodes?: number;
  readonly depth?: number;
  /** A cap for slow devices. For the top level it is the time for a move. */
  readonly timeMs: number;
  /** Without these the level is a plain search. */
  readonly habits?: Habits;
}

/** How a weak level differs from a search. */
export interface Habits {
  /** How many moves it considers. With one, it plays that move without a search. */
  readonly candidates: number;
  /** The higher this is, the more often it considers moves that the policy ranks low. */
  readonly temperature: number;
  /** The chance of missing a solid, straight three that was just made. Others are missed more. */
  readonly overlook: number;
}

// prettier-ignore
export const LEVELS: Readonly<Record<LevelNumber, Level>> = {
  1:  { nodes:     100, depth: 1, timeMs:  300, habits: { candidates: 1, temperature: 1.6, overlook: 0.4 } },
  2:  { nodes:     100, depth: 1, timeMs:  300, habits: { candidates: 1, temperature: 1.2, overlook: 0.2 } },
  3:  { nodes:     100, depth: 1, timeMs:  300, habits: { candidates: 1, temperature: 0.8, overlook: 0.08 } },
  4:  { nodes:     200, depth: 1, timeMs:  300, habits: { candidates: 2, temperature: 0.95, overlook: 0.04 } },
  5:  { nodes:     500, depth: 2, timeMs:  400, habits: { candidates: 3, temperature: 1.3, overlook: 0.015 } },
  6:  { nodes:   1_000, depth: 3, timeMs:  500, habits: { candidates: 5, temperature: 1.15, overlook: 0 } },
  7:  { nodes:   1_000,           timeMs:  600 },
  8:  { nodes:   4_000,           timeMs:  800 },
  9:  { nodes:  40_000,           timeMs: 1000 },
  10: {                           timeMs: 1000 },
};
