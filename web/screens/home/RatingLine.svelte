<!-- @component The person's rating, and the level that it suggests. -->
<script lang="ts">
  import type { Opponent } from '../../../lib/players/opponent.ts';
  import { opponentName } from '../../model/players/names.ts';
  import { nextLevel, personRating } from '../../model/players/rating.ts';
  import { t } from './rating-messages.ts';

  const { chosen, onchoose }: { chosen: Opponent; onchoose: (level: Opponent) => void } = $props();

  const person = $derived(personRating());
  const level = $derived(nextLevel());
</script>

{#if person && level}
  <div>
    <p>
      {t.yourRating} <strong>{person.rating}</strong>
      <span class="muted">· {t.games(person.games)}</span>
    </p>
    {#if level === chosen}
      <p class="muted">{t.suits}</p>
    {:else}
      <button onclick={() => onchoose(level)}>{t.suggested(opponentName(level))}</button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    column-gap: 1rem;
    font-size: 0.875rem;
  }
  button {
    min-height: 1.75rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 600;
    text-decoration: underline;
  }
</style>
