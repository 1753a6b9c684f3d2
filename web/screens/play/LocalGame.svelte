<!-- @component A game between people and engines at this device. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { isPaused } from '../../../lib/game/game.ts';
  import { bySeat } from '../../../lib/game/seat.ts';
  import { router } from '../../base/routes/router.svelte.ts';
  import { LocalSession } from '../../model/games/local-session.svelte.ts';
  import { isAtStake, type PlayedGame } from '../../model/games/played-game.ts';
  import { EnginePlayer } from '../../model/players/engine-player.svelte.ts';
  import { createPersonPlayer } from '../../model/players/person-player.ts';
  import { t } from '../../model/wording/game-messages.ts';
  import GameScreen from '../../parts/game/GameScreen.svelte';
  import { ask } from '../../ui/controls/question.svelte.ts';
  import AfterGame from './AfterGame.svelte';

  const { record }: { record: PlayedGame } = $props();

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
