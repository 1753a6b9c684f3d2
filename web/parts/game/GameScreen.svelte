<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { SEATS } from '../../../lib/game/seat.ts';
  import type { Address, GamePath } from '../../base/routes/routes.ts';
  import { t as bookWords } from '../../model/book/messages.ts';
  import type { Session } from '../../model/games/session.ts';
  import { seatName } from '../../model/players/names.ts';
  import { t } from '../../model/wording/game-messages.ts';
  import { leaveArrowsToReplay } from '../../ui/board/focus.ts';
  import '../../ui/board/layout.css';
  import { usePreferences } from '../settings/preferences.ts';
  import Actions from './Actions.svelte';
  import { playGameSounds } from './game-sounds.svelte.ts';
  import GameBoard from './GameBoard.svelte';
  import GameTitle from './GameTitle.svelte';
  import MoveList from './MoveList.svelte';
  import ReportLine from './ReportLine.svelte';
  import SeatCard from './SeatCard.svelte';
  import Status from './Status.svelte';
  import type { Tool } from './tools.ts';
  import { View } from './view.svelte.ts';

  interface Props {
    session: Session;
    /** The address that starts another game of this kind. */
    newGame: Address;
    /** Names the game, once it is over, for its review and its analysis. */
    path: GamePath | undefined;
    /** The games to offer once this one is over. The first is the next step. */
    nextGames: readonly Tool[];
    /** More for the side, below the buttons. */
    children?: Snippet;
  }

  const { session, newGame, path, nextGames, children }: Props = $props();
  const preferences = usePreferences();

  const view = untrack(() => new View(session));
  const { participants } = $derived(session.record);

  untrack(() => playGameSounds(session));

  let side: HTMLElement;

  /** On a short phone they open below the fold. */
  async function toggleFigures(): Promise<void> {
    preferences.showThinking = !preferences.showThinking;
    await tick();
    side.querySelector('.report')?.scrollIntoView({ block: 'nearest' });
  }

  /** A step's buttons vanish once pressed. A keyboard carries on from the board, a pointer here. */
  function keepFocus(screen: HTMLElement): () => void {
    return on(screen, 'click', async ({ target, detail: clicks }) => {
      if (!(target instanceof Element) || target.closest('dialog')) return;
      await tick();
      if (target.isConnected) return;
      const next = clicks === 0 ? '[role=grid] [tabindex="0"]' : '.status';
      screen.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
    });
  }
</script>

<div class="board-layout game-screen" {@attach keepFocus}>
  <div class="players">
    <GameTitle record={session.record} onfigures={toggleFigures} />
    <div class="seats">
      {#each SEATS as seat (seat)}<SeatCard {session} {seat} />{/each}
    </div>
  </div>
  <div class="board" {@attach leaveArrowsToReplay}><GameBoard {session} {view} /></div>
  <div class="side" bind:this={side}>
    <Status {session} {view} />
    <Actions {session} {view} {newGame} {path} {nextGames} />
    {#each preferences.showThinking ? SEATS : [] as seat (seat)}
      {const { thinking } = $derived(session.players[seat])}
      {#if thinking}
        <div class="report muted">
          {#if thinking.report}
            <ReportLine
              name={seatName(participants, seat)}
              report={thinking.report}
              record={session.record}
            />
          {:else if thinking.usedBook}
            {bookWords.played(seatName(participants, seat))}
          {:else}{t.noFigures}{/if}
        </div>
      {/if}
    {/each}
    {@render children?.()}
    <div class="moves"><MoveList game={session.game} {view} /></div>
  </div>
</div>

<style>
  .board-layout {
    --status-height: 3.75rem;
    gap: 0.375rem;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.375rem;
  }
  .side {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.375rem;
    container-type: inline-size;
  }
  .side > :global(*) {
    flex: none;
  }
  .report {
    height: 3.25rem;
    padding: 0.375rem 0.75rem;
    border-radius: var(--radius-small);
    background: var(--surface-sunken);
    font-size: var(--type-s);
  }
  .side .moves {
    display: flex;
    flex: 1 0 4.75rem;
  }

  /* Upright, the board gives way so that the buttons stay in view, and the moves take what is left. */
  @media not (min-aspect-ratio: 6/5) {
    .board-layout {
      --room: calc(100dvh - var(--header-height) - var(--bar-height) - var(--notices-height));
      grid-template-rows: auto auto 1fr;
      max-width: max(24rem, var(--room) - 18rem);
      min-height: var(--room);
      padding-bottom: 0;
    }
    .board {
      justify-self: center;
      width: min(100%, max(17rem, var(--room) - 13.75rem));
      margin-bottom: 0.25rem;
    }
  }
  @media (max-width: 46rem) and (max-aspect-ratio: 6/5) and (max-height: 44rem) {
    .board-layout {
      --header-height: 0px;
    }
  }
  @media (min-aspect-ratio: 6/5) {
    .board-layout {
      grid-template: 'board players' auto 'board side' minmax(0, 1fr) / var(--side) var(--panel);
      column-gap: var(--gap);
    }
    .board {
      grid-area: board;
    }
    .side {
      margin: -0.25rem;
      padding: 0.25rem;
      overflow-y: auto;
      scrollbar-width: thin;
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 40rem) {
    .board-layout {
      --status-height: 6rem;
      grid-template:
        'board .' 1fr 'board players' auto 'board side' minmax(0, 30rem)
        'board .' 1fr / var(--side) var(--panel);
    }
    .players {
      display: grid;
      grid-area: players;
      gap: 0.5rem;
      margin-bottom: 0.375rem;
    }
    .side {
      grid-area: side;
      gap: 0.75rem;
      margin: 0;
      padding: 0.75rem;
      border-radius: var(--radius);
      background: var(--surface);
      box-shadow: var(--shadow);
    }
  }
</style>
