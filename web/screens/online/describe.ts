import { NO_CLOCK } from '../../../lib/clock/time-control.ts';
import type { Challenge } from '../../../lib/online/protocol.ts';
import type { Failure } from '../../model/online/server-socket.svelte.ts';
import { describeClock, describeSettings } from '../../model/wording/describe.ts';
import { explainRefusal } from '../../model/wording/refusal.ts';
import { t as setup } from '../../parts/setup/messages.ts';
import { t } from './messages.ts';

export function explainFailure(failure: Failure): string {
  if (failure.code === 'no-answer') return t.unanswered;
  return failure.code === 'rules' ? explainRefusal(failure.refusal) : t.denials[failure.code];
}

/** All that a guest agrees to. */
export function describeTerms({ settings, starter, host }: Challenge): string {
  const [hosts, guests] = settings.clocks.map(describeClock);
  return [
    describeSettings({ ...settings, clocks: [NO_CLOCK, NO_CLOCK] }),
    ...(hosts === guests ? [hosts] : [t.labelled(host.name, hosts), t.labelled(t.guest, guests)]),
    settings.rule === 'renju' && t.labelled(setup.fouls, setup.foulModes[settings.fouls]),
    settings.setUp && setup.fromPosition,
    t.starts[starter](host.name),
  ]
    .filter(Boolean)
    .join('\u00a0· ');
}
