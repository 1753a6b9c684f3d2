<script lang="ts">
  import type { Point } from '../../../lib/rules/point.ts';
  import { formatCompact } from '../../base/i18n/format.ts';
  import { t as engine } from '../../model/engine/messages.ts';
  import { useStored } from '../../model/services.ts';
  import Icon from '../../ui/controls/Icon.svelte';
  import IconButton from '../../ui/controls/IconButton.svelte';
  import Toggle from '../../ui/controls/Toggle.svelte';
  import { t } from './engine-messages.ts';
  import EngineSettings from './EngineSettings.svelte';
  import LineList from './LineList.svelte';
  import type { LiveAnalysis } from './live-analysis.svelte.ts';
  import { rowOf } from './rows.ts';
  import { ANALYSIS_SETTINGS } from './settings.ts';
  import type { Study } from './study.svelte.ts';

  interface Props {
    analysis: LiveAnalysis;
    study: Study;
    obstacle: string | undefined;
    /** The line that is shown on the board. */
    preview: readonly Point[] | undefined;
    onplay: (point: Point) => void;
  }

  let { analysis, study, obstacle, preview = $bindable(), onplay }: Props = $props();

  let isConfiguring = $state(false);

  const settings = useStored(ANALYSIS_SETTINGS).fields;
  const { report, keptDepth } = $derived(analysis.here);
  const rows = $derived(analysis.here.bestLines(settings.lines).map((line) => rowOf(line)));
</script>

<section aria-label={t.engine}>
  <div class="top bar">
    <Toggle label={t.engine} bind:checked={settings.isOn} />
    <p class="muted">
      {#if keptDepth !== undefined && settings.isOn && !obstacle}
        <span title={t.keptHint}>{t.kept(engine.depth(keptDepth))}</span>
      {:else if report}
        <span>{engine.depth(report.depth)}</span>
      {/if}
      {#if report}
        <span>{engine.speed(formatCompact((1000 * report.nodes) / Math.max(1, report.ms)))}</span>
      {/if}
    </p>
    <button
      class={['button icon', analysis.isExcluding ? 'primary' : 'quiet']}
      aria-label={t.exclude}
      title={t.exclude}
      aria-pressed={analysis.isExcluding}
      onclick={() => (analysis.isExcluding = !analysis.isExcluding)}
    >
      <Icon name="ban" />
    </button>
    <IconButton icon="sliders" label={t.engineSettings} onclick={() => (isConfiguring = true)} />
  </div>
  {#if analysis.isExcluding}<p class="field-note">{t.excludeNote}</p>{/if}
  {#if obstacle}
    <p class="muted" role="status">{obstacle}</p>
  {:else if analysis.failed}
    <p class="notice error" role="alert">{engine.failed}</p>
  {:else if settings.isOn}
    <div style:height="{2 * settings.lines}rem">
      {#if rows.length > 0}
        <LineList {rows} {study} bind:preview {onplay} />
      {:else}
        <p class="bar muted late waiting">{t.searching}</p>
      {/if}
    </div>
  {/if}
</section>
{#if isConfiguring}
  <EngineSettings onclear={() => analysis.clear()} onclose={() => (isConfiguring = false)} />
{/if}

<style>
  .top {
    margin: -0.5rem -0.625rem -0.125rem 0;
  }
  /* Without room the speed wraps out of sight, which is tidier than half a number. */
  .top p {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    column-gap: 0.6em;
    height: 1lh;
    overflow: hidden;
    padding-left: 0.625rem;
    font-size: var(--type-s);
    font-variant-numeric: tabular-nums;
  }
  .top p span {
    overflow: hidden;
    white-space: nowrap;
  }
  .waiting {
    height: 2rem;
  }
</style>
