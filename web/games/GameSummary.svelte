<!-- @component A link to a stored game, with its position in miniature. -->
<script lang="ts">
  import { colourOf, seatOf } from '../../lib/game/state.ts';
  import Summary from '../board/Summary.svelte';
  import { formatDateTime } from '../i18n/format.ts';
  import { seatName } from '../opponents/names.ts';
  import { soleSeat } from '../opponents/participant.ts';
  import { describeSettings } from '../rules/describe.ts';
  import { t as rules } from '../rules/messages.ts';
  import { t } from './messages.ts';
  import type { GameRecord } from './record.ts';

  const { record }: { record: GameRecord } = $props();

  const { game, participants } = $derived(record);

  const outcome = $derived.by(() => {
    if (!game.result) return t.inProgress;
    const { winner } = game.result;
    if (winner === undefined) return t.drawn;
    const person = soleSeat(participants);
    if (person === undefined) return t.won(rules.colour[colourOf(game, winner)]);
    return winner === person ? t.youWon : t.youLost;
  });
</script>

<Summary
  href="#/play/{record.id}"
  position={game.position}
  title={t.versus(
    seatName(participants, seatOf(game, 'black')),
    seatName(participants, seatOf(game, 'white')),
  )}
>
  <p><span class={{ open: !game.result }}>{outcome}</span> · {t.moves(game.moves.length)}</p>
  <p class="muted settings">{describeSettings(game.settings)}</p>
  <p class="muted">{formatDateTime(record.startedAt)}</p>
</Summary>

<style>
  .settings {
    word-break: keep-all;
  }
  .open {
    color: var(--accent);
    font-weight: 600;
  }
</style>
