<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { SEATS } from '../../../lib/game/seat.ts';
  import { rematchId, seatIn, type Room } from '../../../lib/online/room.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { OnlineSession } from '../../model/online/online-session.svelte.ts';
  import type { RemoteRoom } from '../../model/online/remote-room.svelte.ts';
  import { useServices } from '../../model/services.ts';
  import { t as play } from '../../model/wording/game-messages.ts';
  import GameScreen from '../../parts/game/GameScreen.svelte';
  import StudyLinks from '../../parts/game/StudyLinks.svelte';
  import { useOnlineClient } from '../../parts/online/connect.ts';
  import Chat from './Chat.svelte';
  import { explainDenial } from './describe.ts';
  import { t } from './messages.ts';

  const { remote, opened }: { remote: RemoteRoom; opened: Room } = $props();
  const { timers } = useServices();
  const client = useOnlineClient();

  const seat = untrack(() => seatIn(opened, client.you));
  const session = untrack(() => new OnlineSession(remote, opened, seat));
  onMount(() => session.open(timers));
  // A wish for a rematch lapses when its player leaves the table.
  onDestroy(() => {
    if (seat !== undefined) void remote.perform(seat, { type: 'no-rematch' });
  });

  const { players, game, undoAskedBy, undoRequests, turn, rematchWantedBy } = $derived(
    session.room,
  );
  const mustAnswerUndo = $derived(
    seat !== undefined && undoAskedBy !== undefined && undoAskedBy !== seat,
  );

  const news = $derived.by(() => {
    if (!client.socket.isConnected) return t.reconnecting;
    if (session.denial && !session.refusal) return explainDenial(session.denial);
    const isWaiting = game.result
      ? rematchWantedBy.join() === String(seat)
      : undoAskedBy !== undefined && undoAskedBy === seat;
    if (isWaiting) return t.youAsked;
    if (game.result)
      return rematchWantedBy.length === 1 ? t.wantsRematch(players[rematchWantedBy[0]].name) : '';
    if (undoAskedBy !== undefined) return t.asksUndo(players[undoAskedBy].name);
    return undoRequests.at(-1)?.turn === turn ? t.undoRefused : '';
  });
  const absentees = $derived(
    game.result ? [] : SEATS.filter((each) => remote.awayUntil[each] && each !== seat),
  );
  const secondsTo = (time: number | null): number =>
    Math.max(0, Math.ceil(((time ?? 0) - session.now) / 1000));
</script>

<GameScreen {session} newGame={addressOf('online')}>
  {#snippet afterGame()}
    {#if seat !== undefined && remote.confirmed?.game.result}
      <StudyLinks id={session.record.id} />
    {/if}
    {#if rematchWantedBy.length === SEATS.length}
      <a class="button" href={addressOf('online', rematchId(remote.id))}>{t.nextGame}</a>
    {:else if seat !== undefined}
      <button
        class="button"
        disabled={rematchWantedBy.includes(seat)}
        onclick={() => session.perform({ type: 'rematch' })}
      >
        {play.rematch}
      </button>
    {/if}
  {/snippet}
  <div class={['news', { silent: !news && absentees.length === 0 }]}>
    <p aria-live="polite">{news}</p>
    {#each absentees as away (away)}
      <p>
        {t.isAway(players[away].name, secondsTo(remote.awayUntil[away]))}
      </p>
    {/each}
    {#if mustAnswerUndo}
      <div class="buttons fill">
        <button
          class="button primary small"
          onclick={() => session.perform({ type: 'allow-undo' })}
        >
          {t.allow}
        </button>
        <button class="button small" onclick={() => session.perform({ type: 'refuse-undo' })}>
          {t.decline}
        </button>
      </div>
    {/if}
  </div>
  <Chat
    room={session.room}
    onsend={seat === undefined ? undefined : (text) => session.perform({ type: 'chat', text })}
  />
</GameScreen>

<style>
  .news {
    display: grid;
    padding: 0.5rem 0.875rem;
    background: var(--warning-soft);
    color: var(--warning);
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }
  .silent {
    padding: 0;
    border: 0;
  }
  .buttons {
    margin-top: 0.375rem;
  }
</style>
