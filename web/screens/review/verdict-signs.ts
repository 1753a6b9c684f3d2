import type { Verdict } from '../../../lib/review/verdict.ts';

/** The signs of annotated games, so that a verdict does not rest on its colour alone. */
export const VERDICT_SIGNS: Partial<Record<Verdict, { sign: string; colour: string }>> = {
  inaccuracy: { sign: '?!', colour: 'var(--warning)' },
  mistake: { sign: '?', colour: 'var(--danger)' },
  blunder: { sign: '??', colour: 'var(--danger)' },
  'missed-win': { sign: '✕', colour: 'var(--danger)' },
};
