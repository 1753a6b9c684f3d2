<script lang="ts">
  import { rematchSettings } from '../../../lib/game/game.ts';
  import { bySeat } from '../../../lib/game/seat.ts';
  import type { LevelNumber } from '../../../lib/players/levels.ts';
  import {
    outcomeOf,
    scoreAfter,
    wasOnline,
    type PlayedGame,
  } from '../../model/games/played-game.ts';
  import { chooseOpponent } from '../../model/games/setup.ts';
  import { opponentName } from '../../model/players/names.ts';
  import { nextLevel, OUTCOMES } from '../../model/players/rating.ts';
  import { useServices } from '../../model/services.ts';
  import { t } from '../../model/wording/game-messages.ts';
  import StudyLinks from '../../parts/game/StudyLinks.svelte';

  const { record }: { record: PlayedGame } = $props();
  const { store, starter } = useServices();

  const suggestion = $derived.by(() => {
    const outcome = outcomeOf(record);
    const level = outcome && nextLevel(store.value(OUTCOMES).current, outcome);
    return level === outcome?.opponent ? undefined : level;
  });

  function rematch(): void {
    starter.start(rematchSettings(record.game), record.participants, scoreAfter(record));
  }

  function playLevel(opponent: LevelNumber): void {
    const participants = bySeat((seat) => {
      const participant = record.participants[seat];
      return participant.kind === 'engine' ? { ...participant, opponent } : participant;
    });
    chooseOpponent(store, opponent);
    starter.start(record.game.settings, participants);
  }
</script>

<StudyLinks path="game/{record.id}" />
{#if !wasOnline(record)}<button class="button" onclick={rematch}>{t.rematch}</button>{/if}
{#if suggestion}
  <button class="button" onclick={() => playLevel(suggestion)}>
    {t.playAgainst(opponentName(suggestion))}
  </button>
{/if}
