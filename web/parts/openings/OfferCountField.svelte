<!-- @component The number of fifth moves that the book's figures for renju's first moves assume. -->
<script lang="ts">
  import { OFFER_COUNTS, useOfferCount } from '../../model/book/offer-count.svelte.ts';
  import { t } from './messages.ts';

  const offers = useOfferCount();
  const id = $props.id();
</script>

<div class="bar small-print">
  <label for={id}>{t.offers}</label>
  <select {id} bind:value={offers.value}>
    {#each OFFER_COUNTS as count (count)}<option value={count}>{count}</option>{/each}
  </select>
</div>

<style>
  div {
    gap: 0.625rem;
  }
  select {
    width: 4.5rem;
    min-height: 2.25rem;
    font-size: var(--type-s);
  }
</style>
