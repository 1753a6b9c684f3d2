export type TimeControl =
  | { readonly kind: 'none' }
  | { readonly kind: 'sudden-death'; readonly initialMs: number }
  | { readonly kind: 'increment'; readonly initialMs: number; readonly incrementMs: number }
  | { readonly kind: 'per-move'; readonly moveMs: number };

const SECOND = 1000;
const MINUTE = 60 * SECOND;

const MIN_TIME_MS = SECOND;
const MAX_TIME_MS = 24 * 60 * MINUTE;

export const NO_CLOCK: TimeControl = { kind: 'none' };

export const TIME_PRESETS: readonly TimeControl[] = [
  NO_CLOCK,
  { kind: 'sudden-death', initialMs: MINUTE },
  { kind: 'sudden-death', initialMs: 5 * MINUTE },
  { kind: 'sudden-death', initialMs: 10 * MINUTE },
  { kind: 'increment', initialMs: 3 * MINUTE, incrementMs: 2 * SECOND },
  { kind: 'increment', initialMs: 10 * MINUTE, incrementMs: 5 * SECOND },
  { kind: 'increment', initialMs: 30 * MINUTE, incrementMs: 30 * SECOND },
  { kind: 'per-move', moveMs: 10 * SECOND },
  { kind: 'per-move', moveMs: 30 * SECOND },
  { kind: 'per-move', moveMs: MINUTE },
];

/** The time that a player starts with. Infinite without a clock. */
export function startingMs(control: TimeControl): number {
  if (control.kind === 'none') return Infinity;
  return control.kind === 'per-move' ? control.moveMs : control.initialMs;
}

export function incrementMs(control: TimeControl): number {
  return control.kind === 'increment' ? control.incrementMs : 0;
}

export function isWithinLimits(control: TimeControl): boolean {
  if (control.kind === 'none') return true;
  const fits = (ms: number, least: number): boolean => ms >= least && ms <= MAX_TIME_MS;
  return fits(startingMs(control), MIN_TIME_MS) && fits(incrementMs(control), 0);
}
