<!-- @component The 26 renju openings with the book's verdicts, and its fair openings for Swap2. -->
<script lang="ts">
  import { positionAfter } from '../../../lib/rules/notation.ts';
  import { DEFAULT_SIZE } from '../../../lib/rules/position.ts';
  import { formatNumber } from '../../base/i18n/format.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { useOfferCount } from '../../model/book/offer-count.svelte.ts';
  import { useBook } from '../../model/book/shared-book.svelte.ts';
  import { useServices } from '../../model/services.ts';
  import { describeOpening } from '../../model/wording/describe.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import BookState from '../../parts/openings/BookState.svelte';
  import { t as openings } from '../../parts/openings/messages.ts';
  import OfferCountField from '../../parts/openings/OfferCountField.svelte';
  import OpeningFamilies from '../../parts/openings/OpeningFamilies.svelte';
  import OpeningPicture from '../../parts/openings/OpeningPicture.svelte';
  import BoardDrawing from '../../ui/board/BoardDrawing.svelte';
  import NotFound from '../../ui/page/NotFound.svelte';
  import { t } from './messages.ts';
  import OpeningCard from './OpeningCard.svelte';

  const { argument }: { argument: string } = $props();
  const { engine } = useServices();
  const shared = useBook();
  const offers = useOfferCount();

  const RULES = ['renju', 'standard', 'freestyle'] as const;
  const PAGE = 24;

  const rule = $derived(RULES.find((each) => each === (argument || 'renju')));
  const book = $derived(engine.isHelpOff ? undefined : shared.book);
  let limit = $derived(rule ? PAGE : 0);
</script>

{#if !rule}
  <NotFound />
{:else}
  <div class="page">
    <h1>{openings.title}</h1>
    <nav class="buttons" aria-label={openings.title}>
      {#each RULES as each (each)}
        <a
          class={['button small', { primary: each === rule }]}
          href={addressOf('openings', each)}
          aria-current={each === rule ? 'page' : undefined}
        >
          {rules.rule[each]}
        </a>
      {/each}
    </nav>
    <BookState />
    {#if rule === 'renju'}
      <p class="muted lead">{t.renjuLead}</p>
      <OfferCountField />
      <OpeningFamilies heading="h2">
        {#snippet card(opening)}
          <OpeningCard
            name={describeOpening(opening)}
            moves={opening.moves}
            {rule}
            {book}
            offers={offers.value}
          >
            <OpeningPicture {opening} />
          </OpeningCard>
        {/snippet}
      </OpeningFamilies>
    {/if}
    {#if book}
      {const fair = $derived(book.fairOpenings(rule))}
      <h2>{t.fair(formatNumber(fair.length))}</h2>
      <p class="muted lead">{t.fairLead}</p>
      <div class="fair">
        {#each fair.slice(0, limit) as moves (moves.join())}
          <OpeningCard name={moves.join(' ')} {moves} {rule} {book}>
            <BoardDrawing size={DEFAULT_SIZE} stones={positionAfter(moves, DEFAULT_SIZE).stones} />
          </OpeningCard>
        {/each}
      </div>
      {#if fair.length > limit}
        <button class="button" onclick={() => (limit += 2 * PAGE)}>{t.more}</button>
      {/if}
    {/if}
  </div>
{/if}

<style>
  .page {
    gap: 1rem;
    max-width: 68rem;
  }
  .lead {
    max-width: 44rem;
  }
  .fair {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(10rem, 45%), 1fr));
    gap: 0.625rem;
  }
</style>
