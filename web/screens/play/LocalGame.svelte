<!-- @component A game between people and engines at this device. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { isPaused } from '../../../lib/game/game.ts';
  import { bySeat } from '../../../lib/game/seat.ts';
  import { joinSentences } from '../../base/i18n/format.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { t as bookWords } from '../../model/book/messages.ts';
  import { useBook } from '../../model/book/shared-book.svelte.ts';
  import { LocalSession } from '../../model/games/local-session.svelte.ts';
  import { isAtStake, type PlayedGame } from '../../model/games/played-game.ts';
  import { describeStake } from '../../model/games/stake.ts';
  import { EnginePlayer } from '../../model/players/engine-player.svelte.ts';
  import { createPersonPlayer } from '../../model/players/player.ts';
  import { useServices } from '../../model/services.ts';
  import { t } from '../../model/wording/game-messages.ts';
  import GameScreen from '../../parts/game/GameScreen.svelte';
  import { makeWayForOnlineGame } from '../../parts/online/make-way.svelte.ts';
  import { usePreferences } from '../../parts/settings/preferences.ts';
  import { ask } from '../../ui/controls/question.svelte.ts';
  import Problem from '../../ui/page/Problem.svelte';

  import { t as words } from './messages.ts';
  import { nextGames } from './next-games.ts';

  const { record }: { record: PlayedGame } = $props();
  const services = useServices();
  const preferences = usePreferences();
  const book = useBook();

  const opened = untrack(() => record);
  const { participants } = opened;
  const players = bySeat((seat) => {
    const participant = participants[seat];
    if (participant.kind === 'person') return createPersonPlayer();
    return new EnginePlayer({ ...services, preferences, book }, participant, participants);
  });
  const session = new LocalSession(services, opened, players);

  const lacksBook = $derived(
    !book.book && players.some((each) => each instanceof EnginePlayer && each.hasWaitedForBook),
  );

  async function mayLeave(): Promise<boolean> {
    if (isAtStake(session.record) && !session.isDropped && !isPaused(session.game)) {
      const answer = await session.whilePaused(() =>
        ask({
          title: t.leaveTitle,
          text: joinSentences([t.leaveText, describeStake(session.record)]),
          answers: [
            { value: 'give-up', label: t.giveUp, tone: 'danger' },
            { value: 'keep', label: t.keep, tone: 'primary' },
          ],
        }),
      );
      if (!answer) return false;
      if (answer === 'give-up') session.giveUp();
    }
    session.setAside();
    await session.saved();
    return true;
  }

  onMount(() => session.open());
  const guard = makeWayForOnlineGame(session, mayLeave);
  onMount(() => services.router.guard(guard));
</script>

{#if session.isDropped}
  <Problem title={words.dropped} text={words.droppedText} way={t.newGame} to={addressOf('new')} />
{:else}
  <GameScreen
    {session}
    newGame={addressOf('new')}
    path="game/{opened.id}"
    nextGames={nextGames(services, session.record)}
  >
    {#if lacksBook && !session.game.result}
      <p class="notice small-print" role="status">
        {joinSentences([book.problem ?? bookWords.late, bookWords.playsWithout])}
      </p>
    {/if}
  </GameScreen>
{/if}
