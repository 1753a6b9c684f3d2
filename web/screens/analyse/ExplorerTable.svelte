<!-- @component Each move with the book's figure, and what the person's games did with it. -->
<script lang="ts">
  import type { Colour, Move } from '../../../lib/rules/position.ts';
  import { formatNumber } from '../../base/i18n/format.ts';
  import { t as play } from '../../model/wording/game-messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import { t } from './explorer-messages.ts';
  import type { Explorer } from './explorer.svelte.ts';
  import { verdictOf } from './marks.ts';
  import ResultsBar from './ResultsBar.svelte';

  interface Props {
    explorer: Explorer;
    toMove: Colour;
    onplay: (move: Move) => void;
  }

  const { explorer, toMove, onplay }: Props = $props();

  const { rows, allRows } = $derived(explorer);
  const hasGames = $derived(allRows.some(({ played }) => played));
  const hasBook = $derived(allRows.some(({ rated }) => rated.length > 0));
</script>

<table>
  <thead>
    <tr>
      <th colspan={hasBook ? 2 : 1}>{t.move}</th>
      {#if hasBook}<th>{t.book}</th>{/if}
      {#if hasGames}<th>{t.games}</th>{/if}
      {#if hasGames || rows.some(({ rated }) => rated.length > 1)}
        <th class="rest">{hasGames ? t.results : t.sameAs}</th>
      {:else}
        <td class="rest"></td>
      {/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row.move)}
      {const { move, rated, played } = $derived(row)}
      <tr>
        {#if hasBook}<td class="rank muted">
            {rated.length > 0 ? allRows.indexOf(row) + 1 : ''}
          </td>{/if}
        <td>
          <button class="move proposed" onclick={() => onplay(move)}>
            {move === 'pass' ? play.pass : move}
          </button>
        </td>
        {#if hasBook}<td class="rate">{rated.length > 0 ? verdictOf(rated[0]) : ''}</td>{/if}
        {#if hasGames}
          <td>{played && formatNumber(played.games)}</td>
          <td>
            {#if played}<ResultsBar {...played} />{/if}
          </td>
        {:else}
          <td class="muted">
            {rated
              .slice(1)
              .map(({ moves }) => moves[0])
              .join(' ')}
          </td>
        {/if}
      </tr>
      {#if played?.comment}
        <tr><td class="comment muted" colspan={hasBook ? 5 : 3}>{played.comment}</td></tr>
      {/if}
    {/each}
  </tbody>
</table>
{#if hasBook}<p class="muted small-print">{t.bookNote(rules.colour[toMove])}</p>{/if}
{#if allRows.length > rows.length}
  <button class="button small" onclick={() => (explorer.showsAllMoves = true)}>
    {t.allMoves(allRows.length)}
  </button>
{/if}

<style>
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0 0.75rem 0 0;
    font-size: var(--type-s);
  }
  th {
    color: var(--text-muted);
    font-weight: 500;
    text-align: left;
    white-space: nowrap;
  }
  .rest {
    width: 100%;
    white-space: normal;
  }
  tr > :last-child {
    padding-right: 0;
  }
  .rank {
    padding-right: 0.5rem;
    font-size: var(--type-xs);
    text-align: right;
  }
  .rate {
    font-weight: 700;
    white-space: nowrap;
  }
  button.move {
    min-width: 2.75rem;
    margin-inline: -0.375rem;
    font-size: 1rem;
  }
  /* With no width of its own, a long comment cannot widen the table. */
  .comment {
    max-width: 0;
    overflow: hidden;
    padding-bottom: 0.25rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
