<!-- @component What a finished game against an engine did to the rating, once that is stored. -->
<script lang="ts">
  import { outcomeOf, standingOf, type PlayedGame } from '../../model/games/played-game.ts';
  import { OUTCOMES } from '../../model/players/outcomes.ts';
  import { ratingChange } from '../../model/players/rating.ts';
  import { useStored } from '../../model/services.ts';
  import { t } from './messages.ts';

  const { record }: { record: PlayedGame } = $props();
  const outcomes = useStored(OUTCOMES);

  const outcome = $derived(outcomeOf(record));
  const rated = $derived(outcome && ratingChange(outcomes.current, outcome));

  function signed(change: number): string {
    if (change === 0) return '±0';
    return change > 0 ? `+${change}` : `−${-change}`;
  }
</script>

<p aria-live="polite">
  {#if rated}
    <strong class={{ gain: rated.change > 0 }}>
      {signed(rated.change)}
    </strong>
    {t.rating}
    {rated.rating}
  {:else if outcome && standingOf(record) !== 'rated'}
    {t.notRated}
  {/if}
</p>

<style>
  p {
    flex: none;
    color: var(--text-muted);
    font-size: var(--type-s);
    line-height: 1.35;
    text-align: right;
  }
  p:empty {
    position: absolute;
  }
  strong {
    display: block;
    font: 600 var(--type-l) / 1.2 var(--font-heading);
  }
  .gain {
    color: inherit;
    font-size: var(--type-xl);
    line-height: 1.1;
    animation: rise 500ms ease-out;
  }
  p:has(.gain) {
    color: inherit;
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 0.6em;
    }
  }
</style>
