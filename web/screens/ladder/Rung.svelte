<!-- @component One opponent, as a button that starts a game against them. -->
<script lang="ts">
  import { RATINGS } from '../../../lib/players/level-ratings.ts';
  import type { Opponent } from '../../../lib/players/opponent.ts';
  import { t as players } from '../../model/players/messages.ts';
  import { opponentName, opponentRank } from '../../model/players/names.ts';
  import { OUTCOMES } from '../../model/players/outcomes.ts';
  import { isBeaten, nextLevel } from '../../model/players/rating.ts';
  import { useServices, useStored } from '../../model/services.ts';
  import Emblem from '../../parts/opponents/Emblem.svelte';
  import { t as opponents } from '../../parts/opponents/messages.ts';
  import { t } from './messages.ts';

  const { opponent }: { opponent: Opponent } = $props();
  const { starter } = useServices();
  const outcomes = useStored(OUTCOMES);

  const beaten = $derived(isBeaten(outcomes.current, opponent));
</script>

<li>
  <button class="button quiet" onclick={() => starter.against(opponent)}>
    <Emblem {opponent} isBeaten={beaten} />
    <span class="words">
      <span class="bar">
        <strong>{opponentName(opponent)}</strong>
        {#if beaten}<span class="chip">{opponents.beaten}</span>{/if}
        {#if nextLevel(outcomes.current) === opponent}<span class="chip good">{t.suits}</span>{/if}
      </span>
      <span class="rank">{opponentRank(opponent)} · {RATINGS[opponent]}</span>
      <span class="muted">{players.sees[opponent]}</span>
    </span>
  </button>
</li>

<style>
  li {
    break-inside: avoid;
  }
  button {
    --emblem: clamp(3.25rem, 15vw, 4rem);
    gap: 1rem;
    width: 100%;
    min-height: 6rem;
    padding: 0.625rem;
    font-size: var(--type-s);
    font-weight: 400;
    line-height: 1.3;
    text-align: left;
  }
  .words {
    display: grid;
    flex: 1;
  }
  .bar {
    flex-wrap: wrap;
    column-gap: 0.5rem;
  }
  strong {
    font: 600 var(--type-l) / 1.3 var(--font-heading);
  }
  .rank {
    font-weight: 600;
  }
</style>
