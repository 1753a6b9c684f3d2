<script lang="ts">
  import { onDestroy } from 'svelte';
  import { BACKENDS, type SearchStage } from '../../../lib/engine/api.ts';
  import { supportedBackends } from '../../../lib/engine/backends.ts';
  import type { BenchResult } from '../../../lib/engine/bench.ts';
  import { formatCompact, formatNumber } from '../../base/i18n/format.ts';
  import BarChart, { type Bar } from './BarChart.svelte';
  import { Benchmark } from './benchmark.svelte.ts';
  import { nodesPerSecond } from './figures.ts';
  import { t } from './messages.ts';
  import { type Device, STAGE_DEPTH, STAGE_SIZE } from './plan.ts';
  import { reportOf } from './report.ts';
  import RunControls from './RunControls.svelte';
  import type { Trial } from './trial.svelte.ts';
  import { agreementOf, describeAgreement, formatDuration, formatRatio } from './wording.ts';

  const device: Device = {
    backends: supportedBackends(),
    cores: navigator.hardwareConcurrency,
    sharesMemory: crossOriginIsolated,
  };
  const missingBuilds = BACKENDS.filter((backend) => !device.backends.includes(backend));

  let benchmark = $state.raw(new Benchmark(device));
  const agreement = $derived(agreementOf(benchmark.builds));

  function run(): void {
    benchmark = new Benchmark(device);
    void benchmark.run();
  }

  function speedBar(result: BenchResult, baseline: BenchResult | undefined): Bar {
    const speed = nodesPerSecond(result);
    const compared = baseline && baseline !== result && baseline.nodes > 0;
    return {
      value: speed,
      figure: t.speed(formatCompact(speed)),
      detail: `${t.nodes(formatNumber(result.nodes))} · ${formatDuration(result.ms)}`,
      badge: compared ? formatRatio(speed / nodesPerSecond(baseline)) : undefined,
    };
  }

  function stageBar({ nodes, ms }: BenchResult, trial: Trial<SearchStage>): Bar {
    const [minimax] = benchmark.stages;
    const compared = trial !== minimax && !minimax.ranOutOfTime && !trial.ranOutOfTime;
    const baseline = compared ? minimax.result : undefined;
    return {
      value: Math.log10(nodes + 1),
      figure: `${trial.ranOutOfTime ? '> ' : ''}${t.nodes(formatNumber(nodes))}`,
      detail: formatDuration(ms),
      badge: baseline && t.fewer(formatRatio(baseline.nodes / nodes)),
    };
  }

  onDestroy(() => benchmark.cancel());
</script>

<div class="page">
  <hgroup>
    <h1>{t.title}</h1>
    <p>{t.intro}</p>
  </hgroup>

  <RunControls {benchmark} onrun={run} report={() => reportOf(benchmark, device.cores)} />

  <BarChart
    title={t.buildsTitle}
    caption={t.buildsCaption}
    trials={benchmark.builds}
    name={(backend) => t.build[backend]}
    bar={(result) => speedBar(result, benchmark.builds.at(-1)?.result)}
  >
    {#if missingBuilds.length > 0}
      <p class="notice">{t.missingBuilds(missingBuilds.map((backend) => t.build[backend]))}</p>
    {/if}
    {#if agreement}
      <p class={['notice', agreement.agree ? 'good' : 'error']}>
        {describeAgreement(agreement)}
      </p>
    {/if}
  </BarChart>

  <BarChart
    title={t.threadsTitle}
    caption={t.threadsCaption}
    trials={benchmark.threads}
    name={t.threads}
    bar={(result) => speedBar(result, benchmark.threads[0].result)}
  >
    {#if benchmark.threads.length === 0}
      <p class="notice">{device.backends.includes('simd') ? t.needsIsolation : t.needsSimd}</p>
    {/if}
  </BarChart>

  <BarChart
    title={t.stagesTitle}
    caption={t.stagesCaption(STAGE_DEPTH, STAGE_SIZE)}
    trials={benchmark.stages}
    name={(stage) => t.stage[stage]}
    note={(stage) => t.stageNote[stage]}
    bar={stageBar}
  />
</div>
