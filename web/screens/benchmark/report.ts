import { formatNumber } from '../../base/i18n/format.ts';
import { STAGE_DEPTH, type Benchmark } from './benchmark.svelte.ts';
import { nodesPerSecond, type Agreement } from './figures.ts';
import { t as engine } from '../../model/engine/messages.ts';
import { t } from './messages.ts';
import type { Trial } from './trial.svelte.ts';

export function formatDuration(ms: number): string {
  if (ms < 1) return `< 1 ${t.milliseconds}`;
  if (ms < 1000) return `${formatNumber(Math.round(ms))} ${t.milliseconds}`;
  return `${formatNumber(ms / 1000, { maximumSignificantDigits: 3 })} ${t.seconds}`;
}

export function describeAgreement({ agree, searches, nodes }: Agreement): string {
  return agree ? t.agree(searches, formatNumber(nodes)) : t.disagree;
}

function section(title: string, trials: readonly Trial[]): string[] {
  const rows = trials.flatMap(({ plan, result, failed, ranOutOfTime }) => {
    if (!result) return failed ? `${plan.name()}: ${engine.failed}` : [];
    const figures = [
      t.nodes(formatNumber(result.nodes)),
      formatDuration(result.ms),
      engine.speed(formatNumber(Math.round(nodesPerSecond(result)))),
      ...(ranOutOfTime ? [t.ranOutOfTime] : []),
    ];
    return `${plan.name()}: ${figures.join(' · ')}`;
  });
  return rows.length > 0 ? ['', title, ...rows] : [];
}

/** The results as plain text, to paste anywhere. */
export function reportOf({ builds, threads, stages, agreement }: Benchmark): string {
  return [
    `Wuzi · ${t.title}`,
    `${navigator.userAgent} · ${t.cores(navigator.hardwareConcurrency)}`,
    ...section(t.buildsTitle, builds),
    ...(agreement ? [describeAgreement(agreement)] : []),
    ...section(t.threadsTitle, threads),
    ...section(`${t.stagesTitle} (${engine.depth(STAGE_DEPTH)})`, stages),
  ].join('\n');
}
