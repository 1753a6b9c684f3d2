<script lang="ts">
  import { onMount, untrack } from 'svelte';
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
  import GameNews from './GameNews.svelte';
  import { t } from './messages.ts';
  import SpectatorLinks from './SpectatorLinks.svelte';

  const { remote, opened }: { remote: RemoteRoom; opened: Room } = $props();
  const { timers } = useServices();
  const client = useOnlineClient();

  const seat = untrack(() => seatIn(opened, client.you));
  const session = untrack(() => new OnlineSession(remote, opened, seat));
  onMount(() => session.open(timers));

  const { rematchWantedBy } = $derived(session.room);
</script>

<GameScreen {session} newGame={addressOf('online')}>
  {#snippet news()}<GameNews {session} />{/snippet}
  {#snippet afterGame()}
    {#if seat === undefined}
      <SpectatorLinks record={session.record} />
    {:else}
      <StudyLinks path="game/{session.record.id}" />
    {/if}
    {#if rematchWantedBy.length === SEATS.length}
      <a class="button" href={addressOf('online', rematchId(remote.id))}>{t.nextGame}</a>
    {:else if seat !== undefined}
      <button
        class="button"
        disabled={rematchWantedBy.includes(seat) ||
          remote.unsent.some(({ type }) => type === 'rematch')}
        onclick={() => session.perform({ type: 'rematch' })}
      >
        {play.rematch}
      </button>
    {/if}
  {/snippet}
  {#if seat === undefined}
    <p class="muted">{t.watching}</p>
  {:else}
    <Chat {session} />
  {/if}
</GameScreen>
