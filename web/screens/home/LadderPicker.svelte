<!-- @component The ten levels, of which one is the next opponent. -->
<script lang="ts">
  import { LEVEL_NUMBERS } from '../../../lib/players/levels.ts';
  import type { Opponent } from '../../../lib/players/opponent.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { chooseOpponent } from '../../model/games/setup.ts';
  import { opponentName, opponentRank } from '../../model/players/names.ts';
  import { OUTCOMES } from '../../model/players/outcomes.ts';
  import { isBeaten } from '../../model/players/rating.ts';
  import { useServices, useStored } from '../../model/services.ts';
  import Emblem from '../../parts/opponents/Emblem.svelte';
  import { t as opponents } from '../../parts/opponents/messages.ts';
  import Standing from '../../parts/opponents/Standing.svelte';
  import Icon from '../../ui/controls/Icon.svelte';
  import { t } from './messages.ts';

  const { chosen }: { chosen: Opponent } = $props();
  const { store } = useServices();
  const outcomes = useStored(OUTCOMES);
</script>

<section>
  <div class="bar spread">
    <h2>{opponents.ladder}</h2>
    <a class="bar small-print" href={addressOf('ladder')}>{t.all}<Icon name="next" /></a>
  </div>
  <Standing />
  <div class="levels" role="radiogroup" aria-label={t.opponent}>
    {#each LEVEL_NUMBERS as level (level)}
      {const beaten = $derived(isBeaten(outcomes.current, level))}
      <label title={opponentRank(level)}>
        <Emblem opponent={level} isBeaten={beaten} />
        <span><span class="number">{level}</span> {opponentName(level)}</span>
        {#if beaten}<span class="visually-hidden">{opponents.beaten}</span>{/if}
        <input
          type="radio"
          class="covers-label"
          name="opponent"
          checked={level === chosen}
          onchange={() => chooseOpponent(store, level)}
        />
      </label>
    {/each}
  </div>
</section>

<style>
  a {
    min-height: 1.75rem;
    font-weight: 600;
    text-decoration: none;
  }
  .levels {
    --emblem: clamp(2.5rem, 1.75rem + 4vmin, 4rem);
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    margin: 0.375rem -0.375rem 0;
  }
  label {
    position: relative;
    display: grid;
    place-content: start center;
    justify-items: center;
    gap: 0.2rem;
    padding: 0.375rem 0 0.25rem;
    border-radius: var(--radius-small);
    font-size: var(--type-xs);
    font-weight: 600;
    text-align: center;
  }
  label:hover {
    background: var(--surface-sunken);
  }
  label:has(:checked) {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .number {
    color: var(--text-muted);
    font-weight: 400;
  }
  /* These names are too long to stand beside their numbers. */
  .number:is(:lang(ja), :lang(ru)) {
    display: block;
  }
  input:checked {
    border: 1.5px solid var(--accent);
  }
</style>
