import { formatNumber } from '../../base/i18n/format.ts';
import type { Benchmark } from './benchmark.svelte.ts';
import { nodesPerSecond } from './figures.ts';
import { t as engine } from '../../model/engine/messages.ts';
import { t } from './messages.ts';
import { STAGE_DEPTH } from './plan.ts';
import type { Trial } from './trial.svelte.ts';
import { agreementOf, describeAgreement, formatDuration } from './wording.ts';

function section<Subject>(
  title: string,
  trials: readonly Trial<Subject>[],
  name: (subject: Subject) => string,
): string[] {
  const rows = trials.flatMap(({ plan, result, failed, ranOutOfTime }) => {
    if (!result) return failed ? `${name(plan.subject)}: ${engine.failed}` : [];
    const figures = [
      t.nodes(formatNumber(result.nodes)),
      formatDuration(result.ms),
      t.speed(formatNumber(Math.round(nodesPerSecond(result)))),
      ...(ranOutOfTime ? [t.ranOutOfTime] : []),
    ];
    return `${name(plan.subject)}: ${figures.join(' · ')}`;
  });
  return rows.length > 0 ? ['', title, ...rows] : [];
}

/** The results as plain text, to paste anywhere. */
export function reportOf({ builds, threads, stages }: Benchmark, cores: number): string {
  const agreement = agreementOf(builds);
  const stagesTitle = `${t.stagesTitle} (${engine.depth(STAGE_DEPTH)})`;
  return [
    `Wuzi · ${t.title}`,
    `${navigator.userAgent} · ${t.cores(cores)}`,
    ...section(t.buildsTitle, builds, (backend) => t.build[backend]),
    ...(agreement ? [describeAgreement(agreement)] : []),
    ...section(t.threadsTitle, threads, t.threads),
    ...section(stagesTitle, stages, (stage) => t.stage[stage]),
  ].join('\n');
}
