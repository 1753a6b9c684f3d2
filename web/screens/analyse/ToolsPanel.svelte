<!-- @component The three tools that weigh moves, and the solver. One of them has the panel at a time. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SOLVE_MODES, type SolveMode } from '../../../lib/engine/api.ts';
  import type { Point } from '../../../lib/rules/point.ts';
  import Choice from '../../ui/controls/Choice.svelte';
  import { t as explorer } from './explorer-messages.ts';
  import LineList from './LineList.svelte';
  import type { Prover } from './prover.svelte.ts';
  import { t as solver } from './solver-messages.ts';
  import type { Study } from './study.svelte.ts';
  import { t } from './tool-messages.ts';
  import type { Tool } from './tool-run.svelte.ts';
  import type { Toolbox } from './toolbox.svelte.ts';

  interface Props {
    toolbox: Toolbox;
    prover: Prover;
    study: Study;
    obstacle: string | undefined;
    preview: readonly Point[] | undefined;
    onplay: (point: Point) => void;
    /** What the solver has to say. */
    children: Snippet;
  }

  let {
    toolbox,
    prover,
    study,
    obstacle,
    preview = $bindable(),
    onplay,
    children,
  }: Props = $props();

  const TOOLS = ['grade', 'defend', 'balance'] as const;
  const BALANCES = ['balance', 'balance-pair'] as const;

  const { run, view } = $derived(toolbox);
  const balance = $derived(BALANCES.find((each) => each === run?.tool));

  let status: HTMLElement | undefined = $state();

  // A tool works only while its position is on the board and its panel is open.
  $effect(() => {
    const working = run;
    if (obstacle) working?.stop();
    return () => working?.stop();
  });

  // On a short screen the progress and its Stop button begin out of sight.
  $effect(() => {
    if (run) status?.scrollIntoView({ block: 'nearest' });
  });

  function start(tool: Tool): void {
    preview = undefined;
    toolbox.start(tool);
  }

  function prove(mode: SolveMode): void {
    preview = undefined;
    toolbox.putAway();
    void prover.prove(mode);
  }
</script>

<div class="tools">
  <div class="buttons fill">
    {#each TOOLS as tool (tool)}
      <button
        class={['button small', { chosen: tool === (balance ? 'balance' : run?.tool) }]}
        disabled={!!obstacle}
        onclick={() => start(tool)}
      >
        {t.tools[tool]}
      </button>
    {/each}
  </div>
  <div class="buttons fill">
    {#each SOLVE_MODES as mode (mode)}
      <button class="button small" disabled={!!obstacle} onclick={() => prove(mode)}>
        {solver.solve[mode]}
      </button>
    {/each}
  </div>
</div>
{#if obstacle || (!run && !view)}
  {@render children()}
{:else}
  {#if balance}
    <Choice
      label={t.tools.balance}
      isLabelHidden
      options={BALANCES}
      name={t.stones}
      bind:value={() => balance, start}
    />
  {/if}
  <div class="bar spread status" bind:this={status}>
    <div class="small-print" role="status" aria-busy={run?.isBusy}>
      {#each view?.sentences ?? [t.working] as sentence, index (index)}
        <p class={{ muted: index > 0 || !view }}>{sentence}</p>
      {/each}
      {#if !run}<p class="muted">{t.keptGrades}</p>{/if}
    </div>
    {#if run?.isBusy}
      <button class="button small" onclick={() => toolbox.stop()}>{t.stop}</button>
    {/if}
  </div>
  {#if view && view.rows.length > 0}
    {const { rows, ranked = 0 } = $derived(view)}
    <LineList {rows} isNumbered={ranked > 0} {study} bind:preview {onplay} />
    {#if ranked > rows.length}
      <button class="button small" onclick={() => (toolbox.showsAll = true)}>
        {explorer.allMoves(ranked)}
      </button>
    {/if}
  {/if}
{/if}

<style>
  .tools {
    display: grid;
    gap: 0.5rem;
  }
  .chosen {
    border-color: var(--accent);
    color: var(--accent);
  }
  .status {
    gap: 0.75rem;
    min-height: 2.25rem;
    scroll-margin-bottom: 0.75rem;
  }
  .status button {
    flex: none;
  }
</style>
