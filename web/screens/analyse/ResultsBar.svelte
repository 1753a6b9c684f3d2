<!-- @component How the games with a move ended. -->
<script lang="ts">
  import type { ExploredMove } from '../../../lib/records/explorer.ts';
  import { formatNumber } from '../../base/i18n/format.ts';
  import { t } from './explorer-messages.ts';

  const { games, results }: Pick<ExploredMove, 'games' | 'results'> = $props();

  const RESULTS = ['black', 'draw', 'white'] as const;

  const unknown = $derived(games - results.black - results.draw - results.white);
</script>

<div class="results">
  {#each RESULTS.filter((result) => results[result] > 0) as result (result)}
    <span class={result} style:flex-grow={results[result]}>
      <span class="visually-hidden">{t.result[result]}</span>
      {formatNumber(results[result])}
    </span>
  {/each}
  {#if unknown > 0}
    <span class="unknown" style:flex-grow={unknown} title={t.noResult}>
      <span class="visually-hidden">{t.noResult}</span>
      {formatNumber(unknown)}&nbsp;?
    </span>
  {/if}
</div>

<style>
  .results {
    position: relative;
    display: flex;
    overflow: hidden;
    border-radius: 4px;
    font-size: var(--type-xs);
    text-align: center;
  }
  .results > span {
    flex-basis: 0;
    padding-inline: 0.25rem;
    background: #fff;
    box-shadow: inset 0 0 0 1px var(--border-strong);
    color: #1c1a16;
  }
  .results > .black {
    background: #1c1a16;
    color: #fff;
  }
  .results > .unknown {
    border: 1px dashed var(--border-strong);
    background: none;
    box-shadow: none;
    color: var(--text-muted);
  }
  .results > .draw {
    background: #b9b4a9;
  }
</style>
