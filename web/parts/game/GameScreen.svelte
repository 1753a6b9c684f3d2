<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { SEATS } from '../../../lib/game/seat.ts';
  import type { Address } from '../../base/routes/routes.ts';
  import type { Session } from '../../model/games/session.ts';
  import { seatName } from '../../model/players/names.ts';
  import { describeSettings } from '../../model/wording/describe.ts';
  import { t } from '../../model/wording/game-messages.ts';
  import { leaveArrowsToReplay } from '../../ui/board/focus.ts';
  import '../../ui/board/layout.css';
  import Icon from '../../ui/controls/Icon.svelte';
  import { usePreferences } from '../settings/preferences.ts';
  import { playGameSounds } from './game-sounds.svelte.ts';
  import GameBoard from './GameBoard.svelte';
  import MoveList from './MoveList.svelte';
  import ReportLine from './ReportLine.svelte';
  import SeatCard from './SeatCard.svelte';
  import Status from './Status.svelte';
  import Toolbar from './Toolbar.svelte';
  import { View } from './view.svelte.ts';

  interface Props {
    session: Session;
    /** The address that starts another game of this kind. */
    newGame: Address;
    /** The buttons to offer once the game is over. */
    afterGame: Snippet;
    /** What must stay in view, at the top of the panel. */
    news?: Snippet;
    /** More for the panel, above the moves. */
    children?: Snippet;
  }

  const { session, newGame, afterGame, news, children }: Props = $props();
  const preferences = usePreferences();

  const view = untrack(() => new View(session));
  const { participants } = $derived(session.record);

  untrack(() => playGameSounds(session));

  /** A step's buttons vanish once pressed. A keyboard carries on from the board, a pointer here. */
  function keepFocus(screen: HTMLElement): () => void {
    return on(screen, 'click', async ({ target, detail: clicks }) => {
      await tick();
      if (!(target instanceof Node) || target.isConnected) return;
      const next = clicks === 0 ? '[role=grid] [tabindex="0"]' : '.panel > .status';
      screen.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
    });
  }
</script>

<div class="board-layout" {@attach keepFocus}>
  <div class="title bar spread">
    <h1 class="muted small-print breaks">{describeSettings(session.game.settings)}</h1>
    <a class="button quiet" href={newGame}><Icon name="plus" />{t.newGame}</a>
  </div>
  <div class="seats">
    {#each SEATS as seat (seat)}<SeatCard {session} {seat} />{/each}
  </div>
  <div class="board" {@attach leaveArrowsToReplay}><GameBoard {session} {view} /></div>
  <div class="panel">
    {@render news?.()}
    <div class="status" tabindex="-1"><Status {session} {view} {afterGame} /></div>
    {#if session.local || session.ownSeat !== undefined}
      <div class="tools"><Toolbar {session} {view} /></div>
    {/if}
    {#each SEATS as seat (seat)}
      {const { thinking } = $derived(session.players[seat])}
      {#if thinking?.report && preferences.showThinking}
        <div class="report">
          <ReportLine
            name={seatName(participants, seat)}
            report={thinking.report}
            record={session.record}
          />
        </div>
      {/if}
    {/each}
    {@render children?.()}
    <div class="moves"><MoveList game={session.game} {view} /></div>
  </div>
</div>

<style>
  .board-layout {
    --status-height: 3rem;
    --around: 16rem;
    grid-template-areas: 'seats' 'board' 'panel' 'title';
  }
  .title {
    grid-area: title;
    gap: 0.5rem;
    padding-left: 0.5rem;
  }
  h1 {
    font-weight: 500;
    letter-spacing: 0;
    word-break: keep-all;
  }
  .title a {
    flex: none;
    padding-inline: 0.625rem;
    color: var(--accent);
    font-size: 0.9375rem;
  }
  .seats {
    display: grid;
    grid-area: seats;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
  .board {
    grid-area: board;
  }
  .panel {
    grid-area: panel;
  }
  .status {
    outline: none;
  }
  .status,
  .report {
    padding-block: 0.5rem;
  }
  .tools,
  .moves {
    padding: 0.125rem 0.375rem;
  }
  .moves {
    display: flex;
    height: 9.25rem;
  }

  /* On a short phone the board gives way, so that the step's buttons stay in view. */
  @media not (min-aspect-ratio: 6/5) {
    .board-layout {
      max-width: max(24rem, 100dvh - var(--around));
    }
    .board {
      justify-self: center;
      width: min(100%, max(17rem, 100dvh - var(--around)));
    }
  }
  @media (min-aspect-ratio: 6/5) {
    .board-layout {
      grid-template:
        'board seats' auto 'board panel' minmax(0, 1fr) 'board title' auto
        / var(--side) var(--panel);
      row-gap: 0.375rem;
    }
    .moves {
      flex: 1 0 5.25rem;
      height: auto;
      min-height: 0;
    }
  }
  /* A phone on its side needs the room, and has this link in its header. */
  @media (min-aspect-ratio: 6/5) and (max-height: 30rem) and (min-width: 33rem) {
    .title a {
      display: none;
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 40rem) {
    .board-layout {
      --status-height: 6rem;
      grid-template:
        'board title' auto 'board seats' auto 'board panel' minmax(0, 1fr)
        / var(--side) var(--panel);
      row-gap: 0.625rem;
    }
    .seats {
      grid-template-columns: minmax(0, 1fr);
    }
    .status,
    .report {
      padding-block: 0.75rem;
    }
    .tools,
    .moves {
      padding-block: 0.375rem;
    }
  }
</style>
