<script lang="ts">
  import type { Line } from '../../lib/engine/api.ts';
  import type { Point } from '../../lib/rules/point.ts';
  import Dialog from '../controls/Dialog.svelte';
  import Icon from '../controls/Icon.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Select from '../controls/Select.svelte';
  import Toggle from '../controls/Toggle.svelte';
  import { t as engine } from '../engine/messages.ts';
  import { availableThreads } from '../engine/support.ts';
  import { formatCompact, formatPercent } from '../i18n/format.ts';
  import type { LiveAnalysis } from './live-analysis.svelte.ts';
  import { t } from './messages.ts';
  import { analysisSettings, changeSettings, LINE_COUNTS, MEMORY_CHOICES } from './settings.ts';

  interface Props {
    analysis: LiveAnalysis;
    obstacle: string | undefined;
    /** The line that is shown on the board. */
    preview: readonly Point[] | undefined;
    onplay: (point: Point) => void;
  }

  let { analysis, obstacle, preview = $bindable(), onplay }: Props = $props();

  const THREADS = Array.from({ length: availableThreads() }, (_, index) => index + 1);

  let isConfiguring = $state(false);

  const settings = $derived(analysisSettings.current);
  const { report } = $derived(analysis);

  function verdictOf({ winIn, winRate }: Line): string {
    if (winIn === undefined) return formatPercent(winRate);
    return winIn > 0 ? t.winIn(winIn) : t.lossIn(-winIn);
  }

  /** A mouse previews by hovering. A finger or a key does so by pressing, and ends it the same way. */
  function toggle({ moves }: Line, { pointerType }: Partial<PointerEvent>): void {
    preview = pointerType !== 'mouse' && preview?.[0] === moves[0] ? undefined : moves;
  }

  function hover(moves: typeof preview, { pointerType }: PointerEvent): void {
    if (pointerType === 'mouse') preview = moves;
  }
</script>

<section aria-label={t.engine}>
  <div class="top">
    <Toggle
      label={t.engine}
      bind:checked={() => settings.isOn, (isOn) => changeSettings({ isOn })}
    />
    <p class="muted">
      {#if report}
        {engine.depth(report.depth)} · {engine.speed(
          formatCompact((1000 * report.nodes) / Math.max(1, report.ms)),
        )}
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
          <button class="move" onclick={() => onplay(line.moves[0])}>{line.moves[0]}</button>
          <button
            class="line"
            aria-pressed={preview?.[0] === line.moves[0]}
            onpointerenter={(event) => hover(line.moves, event)}
            onpointerleave={(event) => hover(undefined, event)}
            onclick={(event) => toggle(line, event)}
          >
            <strong>{verdictOf(line)}</strong>
            <span class="muted">{line.moves.slice(1).join(' ')}</span>
          </button>
        </li>
      {/each}
    </ol>
  {/if}
</section>
{#if isConfiguring}
  <Dialog title={t.engineSettings} onclose={() => (isConfiguring = false)}>
    <div class="fields">
      <Select
        label={t.lines}
        options={LINE_COUNTS}
        name={String}
        bind:value={() => settings.lines, (lines) => changeSettings({ lines })}
      />
      <Select
        label={t.threads}
        options={THREADS}
        name={String}
        note={THREADS.length === 1 ? t.oneThread : undefined}
        bind:value={
          () => Math.min(settings.threads, THREADS.length), (threads) => changeSettings({ threads })
        }
      />
      <Select
        label={t.memory}
        options={MEMORY_CHOICES}
        name={(mb) => `${mb} MB`}
        bind:value={() => settings.hashMb, (hashMb) => changeSettings({ hashMb })}
      />
    </div>
  </Dialog>
{/if}

<style>
  .top {
    display: flex;
    align-items: center;
    margin: -0.5rem -0.625rem -0.125rem 0;
    white-space: nowrap;
  }
  .top p {
    flex: 1;
    overflow: hidden;
    padding-left: 0.625rem;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    text-overflow: ellipsis;
  }
  .icon {
    min-width: 2.75rem;
    padding: 0;
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: 2.75rem minmax(0, 1fr);
    height: 2rem;
  }
  li button {
    padding: 0 0.375rem;
    border: 0;
    border-radius: 6px;
    background: none;
    text-align: left;
  }
  li button:hover,
  .line[aria-pressed='true'] {
    background: var(--surface-sunken);
  }
  .move {
    color: var(--accent);
    font-weight: 700;
  }
  .line {
    overflow: hidden;
    font-size: 0.875rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .line strong {
    display: inline-block;
    min-width: 2.4rem;
    font-variant-numeric: tabular-nums;
  }
</style>
