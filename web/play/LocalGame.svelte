<!-- @component A game between people and engines at this device. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { isPaused } from '../../lib/game/game.ts';
  import { bySeat } from '../../lib/game/seat.ts';
  import { ask } from '../controls/question.svelte.ts';
  import { isAtStake, type GameRecord } from '../games/record.ts';
  import { EnginePlayer } from '../opponents/engine-player.svelte.ts';
  import { router } from '../shell/router.svelte.ts';
  import AfterGame from './AfterGame.svelte';
  import GameScreen from './GameScreen.svelte';
  import { LocalSession } from './local-session.svelte.ts';
  import { t } from './messages.ts';
  import { createPersonPlayer } from './person-player.ts';

  const { record }: { record: GameRecord } = $props();

  const opened = untrack(() => record);
  const { participants } = opened;
  const players = bySeat((seat) => {
    const participant = participants[seat];
    if (participant.kind === 'person') return createPersonPlayer();
    return new EnginePlayer(participant, participants);
  });
  const session = new LocalSession(opened, players);

  async function mayLeave(): Promise<boolean> {
    if (isAtStake(session.record) && !isPaused(session.game)) {
      const answer = await ask({
        title: t.leaveTitle,
        text: t.leaveText,
        answers: [
          { value: 'give-up', label: t.giveUp, tone: 'danger' },
          { value: 'keep', label: t.keep, tone: 'primary' },
        ],
      });
      if (!answer) return false;
      if (answer === 'give-up') session.giveUp();
    }
    session.pause();
    await session.saved;
    return true;
  }

  onMount(() => session.open());
  onMount(() => router.guard(mayLeave));
</script>

<GameScreen {session} newGame="#/new">
  {#snippet afterGame()}<AfterGame record={session.record} />{/snippet}
</GameScreen>
