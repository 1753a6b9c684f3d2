<script lang="ts">
  import { formatNumber } from '../../base/i18n/format.ts';
  import { t as records } from '../../model/files/messages.ts';
  import { t as play } from '../../model/wording/game-messages.ts';
  import { useCatalogue } from '../../parts/library/catalogue.ts';
  import GameListing from '../../parts/library/GameListing.svelte';
  import OpenButtons from '../../parts/library/OpenButtons.svelte';
  import { t } from './explorer-messages.ts';
  import type { Study } from './study.svelte.ts';

  const { study }: { study: Study } = $props();
  const catalogue = useCatalogue();

  const PAGE = 10;
  const RESULTS = ['black', 'draw', 'white'] as const;

  // Each position starts again from one page.
  let limit = $derived(study.position && PAGE);
</script>

{#await catalogue.explore(study.position, study.game.rule, limit)}
  <p class="muted late">{t.exploring}</p>
{:then found}
  {#if !found}
    <p class="empty">{t.explorerNote}</p>
    <div class="buttons fill"><OpenButtons /></div>
  {:else}
    {#if found.games.total + found.underOtherRules === 0}<p class="empty">{t.notInFiles}</p>{/if}
    {#if found.moves.length > 0}
      <table>
        <thead><tr><th>{t.move}</th><th>{t.games}</th><th>{t.results}</th></tr></thead>
        <tbody>
          {#each found.moves as { move, games, results } (move)}
            {const unknown = $derived(games - results.black - results.draw - results.white)}
            <tr>
              <td>
                <button class="move proposed" onclick={() => study.play(move)}>
                  {move === 'pass' ? play.pass : move}
                </button>
              </td>
              <td>{formatNumber(games)}</td>
              <td>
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
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {#if found.underOtherRules > 0}
      <p class="muted small-print">{t.otherRules(formatNumber(found.underOtherRules))}</p>
    {/if}
    <GameListing games={found.games.first} />
    {#if found.games.first.length === limit && found.games.total > limit}
      <button class="button small" onclick={() => (limit += 2 * PAGE)}>{t.moreGames}</button>
    {/if}
  {/if}
{:catch}
  <p class="notice error" role="alert">{records.readFailed}</p>
{/await}

<style>
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th {
    padding-right: 0.75rem;
    color: var(--text-muted);
    font-size: var(--type-s);
    font-weight: 500;
    text-align: left;
    white-space: nowrap;
  }
  td:last-child {
    width: 100%;
  }
  td button {
    min-width: 2.75rem;
    margin-left: -0.375rem;
  }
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
