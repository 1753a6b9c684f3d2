<!-- @component A link to a stored game, with its position in miniature. -->
<script lang="ts">
  import { colourOf, seatOf } from '../../lib/game/state.ts';
  import BoardDrawing from '../board/BoardDrawing.svelte';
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

<a href="#/play/{record.id}">
  <BoardDrawing size={game.position.size} stones={game.position.stones} />
  <div>
    <strong>
      {t.versus(
        seatName(participants, seatOf(game, 'black')),
        seatName(participants, seatOf(game, 'white')),
      )}
    </strong>
    <p><span class={{ open: !game.result }}>{outcome}</span> · {t.moves(game.moves.length)}</p>
    <p class="muted settings">{describeSettings(game.settings)}</p>
    <p class="muted">{formatDateTime(record.startedAt)}</p>
  </div>
</a>

<style>
  a {
    display: grid;
    flex: 1;
    grid-template-columns: clamp(3.5rem, 18vw, 5.25rem) minmax(0, 1fr);
    align-items: center;
    gap: 0.875rem;
    border-radius: var(--radius-small);
    color: inherit;
    line-height: 1.35;
    text-decoration: none;
  }
  a:hover strong {
    color: var(--accent);
  }
  p {
    font-size: 0.875rem;
  }
  .settings {
    word-break: keep-all;
    overflow-wrap: anywhere;
  }
  .open {
    color: var(--accent);
    font-weight: 600;
  }
</style>
