import type { Rule } from '../../lib/rules/rule.ts';

export interface SideSettings {
  readonly command: string;
  /** The time for each move. */
  readonly ms?: number;
  /** The time for the whole game, and what each move adds to it. */
  readonly clock?: number;
  readonly increment?: number;
  readonly nodes?: number;
  readonly depth?: number;
  readonly threads?: number;
  /** Further INFO keys. */
  readonly info: Readonly<Record<string, string>>;
}

/** Everything that can change the result of a game. A match resumes only if all of it agrees. */
export interface MatchSettings {
  readonly rule: Rule;
  readonly size: number;
  /** Identifies the openings, wherever their file is kept. */
  readonly openings: string;
  readonly maxMoves?: number;
  /** How late a move may be before it loses. */
  readonly tolerance: number;
  /** How long an engine is left alone after its reply, off the clock. */
  readonly pause: number;
  /** Seat 0 is the first engine on the command line, and results are given from its view. */
  readonly sides: readonly [SideSettings, SideSettings];
}
