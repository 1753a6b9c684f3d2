import { isWithinLimits, NO_CLOCK, type TimeControl } from '../clock/time-control.ts';
import { isDeadPosition } from '../rules/dead-position.ts';
import { findWin } from '../rules/five.ts';
import { describeParseError, parsePosition, type ParseError } from '../rules/notation.ts';
import { DEFAULT_SIZE, type Position } from '../rules/position.ts';
import { isRule, RULES, type Rule } from '../rules/rule.ts';
import { defaultOpeningRule, openingRulesFor, type OpeningRule } from './opening-rule.ts';
import { SEATS, type BySeat, type Seat } from './seat.ts';

/** A renju foul cannot be played, or loses at once, or loses if White claims it before moving. */
export const FOUL_MODES = ['blocked', 'loses', 'claimed'] as const;
type FoulMode = (typeof FOUL_MODES)[number];

export interface GameSettings {
  readonly rule: Rule;
  readonly size: number;
  readonly opening: OpeningRule;
  /** Matters only under renju. */
  readonly fouls: FoulMode;
  readonly clocks: BySeat<TimeControl>;
  /** The seat that acts first. It holds Black, or the side to move of a set-up position. */
  readonly starter: Seat;
  /** A position to play on from, in either notation. Empty for an empty board. */
  readonly setUp: string;
}

const PLAIN_ERRORS = {
  'bad-rule': `The rule must be one of ${RULES.join(', ')}.`,
  'bad-opening': 'That opening rule does not suit this rule, board size or starting position.',
  'bad-foul-mode': `The foul mode must be one of ${FOUL_MODES.join(', ')}.`,
  'bad-clock': 'A clock must give from 1 second to 24 hours, with an increment of up to 24 hours.',
  'bad-starter': 'The starter must be seat 0 or seat 1.',
  'finished-position': 'The starting position is already won or drawn.',
} as const;

export type SettingsError =
  | { readonly code: keyof typeof PLAIN_ERRORS }
  /** An impossible size, or a malformed set-up position. */
  | { readonly code: 'bad-board'; readonly cause: ParseError };

export function withDefaults(chosen: Partial<GameSettings>): GameSettings {
  const { rule = 'freestyle', size = DEFAULT_SIZE, setUp = '' } = chosen;
  return {
    rule,
    size,
    opening: chosen.opening ?? (setUp ? 'free' : defaultOpeningRule(rule, size)),
    fouls: chosen.fouls ?? 'blocked',
    clocks: chosen.clocks ?? [NO_CLOCK, NO_CLOCK],
    starter: chosen.starter ?? 0,
    setUp,
  };
}

/** The position that these settings start from, or why no game can start from them. */
export function checkSettings(settings: GameSettings): Position | SettingsError {
  const { rule, size, opening, fouls, clocks, starter, setUp } = settings;
  if (!isRule(rule)) return { code: 'bad-rule' };
  const parsed = parsePosition(setUp, size);
  if (!parsed.ok) return { code: 'bad-board', cause: parsed.error };
  const openings: OpeningRule[] = setUp ? ['free'] : openingRulesFor(rule, size);
  if (!openings.includes(opening)) return { code: 'bad-opening' };
  if (!FOUL_MODES.includes(fouls)) return { code: 'bad-foul-mode' };
  if (!clocks.every(isWithinLimits)) return { code: 'bad-clock' };
  if (!SEATS.includes(starter)) return { code: 'bad-starter' };
  const position = parsed.value;
  const isFinished = findWin(position, rule) || isDeadPosition(position, rule);
  return isFinished ? { code: 'finished-position' } : position;
}

export function describeSettingsError(error: SettingsError): string {
  return error.code === 'bad-board' ? describeParseError(error.cause) : PLAIN_ERRORS[error.code];
}
