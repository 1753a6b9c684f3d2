<script lang="ts">
  import type { Line } from '../../../lib/engine/api.ts';
  import type { Point } from '../../../lib/rules/point.ts';
  import { formatCompact } from '../../base/i18n/format.ts';
  import { t as engine } from '../../model/engine/messages.ts';
  import { useStored } from '../../model/services.ts';
  import Icon from '../../ui/controls/Icon.svelte';
  import IconButton from '../../ui/controls/IconButton.svelte';
  import Toggle from '../../ui/controls/Toggle.svelte';
  import EngineSettings from './EngineSettings.svelte';
  import type { LiveAnalysis } from './live-analysis.svelte.ts';
  import { verdictOf } from './marks.ts';
  import { t } from './engine-messages.ts';
  import { ANALYSIS_SETTINGS } from './settings.ts';

  interface Props {
    analysis: LiveAnalysis;
    obstacle: string | undefined;
    /** The line that is shown on the board. */
    preview: readonly Point[] | undefined;
    onplay: (point: Point) => void;
  }

  let { analysis, obstacle, preview = $bindable(), onplay }: Props = $props();

  let isConfiguring = $state(false);

  const settings = useStored(ANALYSIS_SETTINGS).fields;
  const { report } = $derived(analysis);

  /** A mouse previews by hovering. A finger or a key does so by pressing, and ends it the same way. */
  function toggle({ moves }: Line, { pointerType }: Partial<PointerEvent>): void {
    preview = pointerType !== 'mouse' && preview?.[0] === moves[0] ? undefined : moves;
  }

  function hover(moves: typeof preview, { pointerType }: PointerEvent): void {
    if (pointerType === 'mouse') preview = moves;
  }
</script>

<section aria-label={t.engine}>
  <div class="top bar">
    <Toggle label={t.engine} bind:checked={settings.isOn} />
    <p class="muted">
      {#if report}
        <span>{engine.depth(report.depth)}</span>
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
    <ol style:height="{2 * settings.lines}rem">
      {#each report?.lines ?? [] as line, rank (rank)}
        <li>
          <button class="move proposed" onclick={() => onplay(line.moves[0])}>
            {line.moves[0]}
          </button>
          <button
            class="move line"
            aria-pressed={preview?.[0] === line.moves[0]}
            onpointerenter={(event) => hover(line.moves, event)}
            onpointerleave={(event) => hover(undefined, event)}
            onclick={(event) => toggle(line, event)}
          >
            <strong>{verdictOf(line)}</strong>
            <span class="muted">{line.moves.slice(1).join(' ')}</span>
          </button>
        </li>
      {:else}
        <li class="muted late waiting">{t.searching}</li>
      {/each}
    </ol>
  {/if}
</section>
{#if isConfiguring}
  <EngineSettings onclose={() => (isConfiguring = false)} />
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

  ol {
    margin: 0 -0.375rem;
  }
  li {
    display: grid;
    grid-template-columns: 2.75rem minmax(0, 1fr);
    height: 2rem;
  }
  .line[aria-pressed='true'] {
    background: var(--surface-sunken);
  }
  .waiting {
    display: flex;
    align-items: center;
    padding-left: 0.375rem;
  }
  .line {
    display: block;
    overflow: hidden;
    font-size: var(--type-s);
    text-overflow: ellipsis;
  }
  .line strong {
    display: inline-block;
    min-width: 2.4rem;
    font-variant-numeric: tabular-nums;
  }
</style>
