import type { Challenge, Denial } from '../../lib/online/messages.ts';
import { explainRefusal } from '../rules/refusal.ts';
import { describeSettings } from '../rules/describe.ts';
import { t as rules } from '../rules/messages.ts';
import { t as setup } from '../setup/messages.ts';
import { t } from './messages.ts';

export function explainDenial(denial: Denial): string {
  return denial.code === 'rules' ? explainRefusal(denial.refusal) : t.denials[denial.code];
}

/** All that a guest agrees to. Of two different clocks, the host's comes first. */
export function describeTerms({ settings, starter, host }: Challenge): string {
  const fouls = settings.rule === 'renju' && `${setup.fouls}: ${setup.foulModes[settings.fouls]}`;
  const isUntimed = settings.clocks.every(({ kind }) => kind === 'none');
  return [
    describeSettings(settings),
    isUntimed && rules.noClock,
    fouls,
    settings.setUp && setup.fromPosition,
    t.starts[starter](host.name),
  ]
    .filter(Boolean)
    .join(' · ');
}
