import { formatNumber } from '../../base/i18n/format.ts';
import { type Agreement, compareBuilds } from './figures.ts';
import { t } from './messages.ts';
import type { Trial } from './trial.svelte.ts';

export function formatRatio(ratio: number): string {
  return `${formatNumber(ratio, { maximumFractionDigits: ratio < 10 ? 1 : 0 })}×`;
}

export function formatDuration(ms: number): string {
  if (ms < 1) return `< 1 ${t.milliseconds}`;
  const digits = { maximumSignificantDigits: 3 };
  if (ms >= 1000) return `${formatNumber(ms / 1000, digits)} ${t.seconds}`;
  return `${formatNumber(Math.round(ms))} ${t.milliseconds}`;
}

export function agreementOf(builds: readonly Trial<unknown>[]): Agreement | undefined {
  return compareBuilds(builds.flatMap(({ result }) => result ?? []));
}

export function describeAgreement({ agree, searches, nodes }: Agreement): string {
  return agree ? t.agree(searches, formatNumber(nodes)) : t.disagree;
}
