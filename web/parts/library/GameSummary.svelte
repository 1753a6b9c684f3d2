<!-- @component A link to a stored game, with its position in miniature. -->
<script lang="ts">
  import { colourOf, seatOf } from '../../../lib/game/state.ts';
  import { formatDateTime } from '../../base/i18n/format.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { PLAYED_GAMES } from '../../model/games/game-store.ts';
  import { t } from '../../model/games/messages.ts';
  import type { PlayedGame } from '../../model/games/played-game.ts';
  import { seatName } from '../../model/players/names.ts';
  import { soleSeat } from '../../model/players/participant.ts';
  import { useServices } from '../../model/services.ts';
  import { describeSettings } from '../../model/wording/describe.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import Summary from '../../ui/board/Summary.svelte';
  import SaveState from './SaveState.svelte';

  const { record }: { record: PlayedGame } = $props();
  const { store } = useServices();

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
  href={addressOf('play', record.id)}
  position={game.position}
  title={t.versus(
    seatName(participants, seatOf(game, 'black')),
    seatName(participants, seatOf(game, 'white')),
  )}
>
  <p><span class={{ open: !game.result }}>{outcome}</span> · {t.moves(game.moves.length)}</p>
  <p class="muted settings">{describeSettings(game.settings)}</p>
  <p class="muted">{formatDateTime(record.startedAt)}</p>
  {#if store.stateOf(PLAYED_GAMES, record.id) === 'unsaved'}<SaveState state="unsaved" />{/if}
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
