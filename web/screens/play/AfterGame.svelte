<script lang="ts">
  import { createGame, rematchSettings } from '../../../lib/game/game.ts';
  import { bySeat, otherSeat } from '../../../lib/game/seat.ts';
  import type { LevelNumber } from '../../../lib/players/levels.ts';
  import { startGame } from '../../model/games/lifecycle.ts';
  import { scoreAfter, wasOnline, type PlayedGame } from '../../model/games/played-game.ts';
  import { chooseOpponent } from '../../model/games/setup.ts';
  import { opponentName } from '../../model/players/names.ts';
  import { soleSeat } from '../../model/players/participant.ts';
  import { nextLevel } from '../../model/players/rating.ts';
  import { t } from '../../model/wording/game-messages.ts';
  import StudyLinks from '../../parts/game/StudyLinks.svelte';

  const { record }: { record: PlayedGame } = $props();

  const suggestion = $derived.by(() => {
    const you = soleSeat(record.participants);
    const rival = you === undefined ? undefined : record.participants[otherSeat(you)];
    const level = nextLevel();
    return rival?.kind === 'engine' && rival.opponent !== level ? level : undefined;
  });

  function rematch(): void {
    const created = createGame(rematchSettings(record.game), Date.now());
    if (created.ok) void startGame(created.value, record.participants, scoreAfter(record));
  }

  function playLevel(opponent: LevelNumber): void {
    const created = createGame(record.game.settings, Date.now());
    const participants = bySeat((seat) => {
      const participant = record.participants[seat];
      return participant.kind === 'engine' ? { ...participant, opponent } : participant;
    });
    chooseOpponent(opponent);
    if (created.ok) void startGame(created.value, participants);
  }
</script>

<StudyLinks id={record.id} />
{#if !wasOnline(record)}<button class="button" onclick={rematch}>{t.rematch}</button>{/if}
{#if suggestion}
  <button class="button" onclick={() => playLevel(suggestion)}>
    {t.playAgainst(opponentName(suggestion))}
  </button>
{/if}
