import { CLASSIC_PLAYERS } from './classic/names.ts';
import { LEVEL_NUMBERS } from './levels.ts';

export const OPPONENTS = [...LEVEL_NUMBERS, ...CLASSIC_PLAYERS] as const;

/** A level from 1 to 10, or a classic player's name. */
export type Opponent = (typeof OPPONENTS)[number];

/** Reads `7` or `score-table` as a person types it. */
export function parseOpponent(text: string): Opponent | undefined {
  return OPPONENTS.find((opponent) => String(opponent) === text.trim().toLowerCase());
}
