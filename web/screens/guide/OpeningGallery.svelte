<!-- @component The 26 renju openings as small pictures, and the chosen one on a full board. -->
<script lang="ts">
  import { NAMED_OPENINGS, type NamedOpening } from '../../../lib/rules/opening-names.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { describeOpening } from '../../model/wording/describe.ts';
  import { t as openings } from '../../parts/openings/messages.ts';
  import OpeningFamilies from '../../parts/openings/OpeningFamilies.svelte';
  import OpeningPicture from '../../parts/openings/OpeningPicture.svelte';
  import DiagramCard from './DiagramCard.svelte';
  import { t } from './messages.ts';
  import { openingDiagram } from './openings.ts';

  let chosen = $state.raw(NAMED_OPENINGS[0]);
  let diagramCard: HTMLElement;

  const diagram = $derived(openingDiagram(chosen));

  function show(opening: NamedOpening): void {
    chosen = opening;
    diagramCard.focus({ preventScroll: true });
    diagramCard.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="chosen" bind:this={diagramCard} tabindex="-1">
  <DiagramCard
    {diagram}
    title={t.openingTitle(describeOpening(chosen), chosen.english)}
    text={t.tryOpening}
  />
</div>
<p><a href={addressOf('openings')}>{openings.seeVerdicts}</a></p>
<OpeningFamilies heading="h3">
  {#snippet card(opening)}
    <button class="card" aria-pressed={opening === chosen} onclick={() => show(opening)}>
      <OpeningPicture {opening} />
      {describeOpening(opening)}
    </button>
  {/snippet}
</OpeningFamilies>

<style>
  .chosen {
    outline: none;
    scroll-margin: 1rem;
  }
  button {
    display: grid;
    align-content: start;
    gap: 0.375rem;
    padding: 0.375rem;
    border: 2px solid transparent;
    font-size: var(--type-s);
    font-weight: 600;
    word-break: keep-all;
  }
  button:hover {
    border-color: var(--border-strong);
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
  }
</style>
