<!-- @component How far up the ladder the person is, and their rating once they have one. -->
<script lang="ts">
  import { LEVEL_NUMBERS } from '../../../lib/players/levels.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { OUTCOMES } from '../../model/players/outcomes.ts';
  import { isBeaten, personRating } from '../../model/players/rating.ts';
  import { useStored } from '../../model/services.ts';
  import { t } from './messages.ts';

  const outcomes = useStored(OUTCOMES);

  const person = $derived(personRating(outcomes.current));
  const beaten = $derived(LEVEL_NUMBERS.filter((level) => isBeaten(outcomes.current, level)));
</script>

<p class="bar spread muted small-print">
  <span>{t.progress(beaten.length, LEVEL_NUMBERS.length)}</span>
  {#if person}<a href={addressOf('progress')}>
      {t.yourRating} <strong>{person.rating}</strong> · {t.games(person.games)}
    </a>{/if}
</p>

<style>
  p {
    flex-wrap: wrap;
    column-gap: 1rem;
  }
  strong {
    color: var(--text);
  }
</style>
