<!-- @component The person's rating, and the level that it suggests. -->
<script lang="ts">
  import type { Opponent } from '../../../lib/players/opponent.ts';
  import { opponentName } from '../../model/players/names.ts';
  import { nextLevel, OUTCOMES, personRating } from '../../model/players/rating.ts';
  import { useStored } from '../../model/services.ts';
  import { t } from './messages.ts';

  const { chosen, onchoose }: { chosen: Opponent; onchoose: (level: Opponent) => void } = $props();
  const outcomes = useStored(OUTCOMES);

  const person = $derived(personRating(outcomes.current));
  const level = $derived(nextLevel(outcomes.current));
</script>

{#if person && level}
  <div class="buttons bar spread small-print">
    <p>
      {t.yourRating} <strong>{person.rating}</strong>
      <span class="muted">· {t.games(person.games)}</span>
    </p>
    {#if level === chosen}
      <p class="muted">{t.suits}</p>
    {:else}
      <button class="button small" onclick={() => onchoose(level)}>
        {t.suggested(opponentName(level))}
      </button>
    {/if}
  </div>
{/if}
