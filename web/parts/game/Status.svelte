<!-- @component Says what is going on, aloud to a screen reader, and how the game ended. -->
<script lang="ts">
  import { isPaused } from '../../../lib/game/game.ts';
  import type { Seat } from '../../../lib/game/seat.ts';
  import { colourOf } from '../../../lib/game/state.ts';
  import { opponentOf } from '../../../lib/rules/position.ts';
  import { joinSentences } from '../../base/i18n/format.ts';
  import { t as engine } from '../../model/engine/messages.ts';
  import { isLost, wasOnline } from '../../model/games/played-game.ts';
  import type { Session } from '../../model/games/session.ts';
  import { t as players } from '../../model/players/messages.ts';
  import { seatName } from '../../model/players/names.ts';
  import { soleSeat } from '../../model/players/participant.ts';
  import { explainPurpose } from '../../model/reviews/explain.ts';
  import { t as play } from '../../model/wording/game-messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import {
    narrateAdvice,
    narrateLastTurn,
    narrateOffer,
    narrateResult,
    narrateStep,
  } from '../../model/wording/narrate.ts';
  import { explainRefusal } from '../../model/wording/refusal.ts';
  import { t } from '../../model/wording/status-messages.ts';
  import Prompt from './Prompt.svelte';
  import RatingChange from './RatingChange.svelte';
  import type { View } from './view.svelte.ts';

  const { session, view }: { session: Session; view: View } = $props();

  const { game, participants } = $derived(session.record);
  const you = $derived(soleSeat(participants));
  const thinking = $derived(session.step && session.players[session.step.seat].thinking);
  const nameOf = (seat: Seat): string => seatName(participants, seat);
  const doerOf = (seat: Seat): string => (seat === you ? players.you : nameOf(seat));

  /** Two unnamed people are called by their colours, once no opening rule can swap those. */
  function sideOf(seat: Seat): string {
    const hasNames = participants.some((each) => each.kind === 'engine' || each.name);
    const byName = (hasNames || game.stages.length > 0) && nameOf(0) !== nameOf(1);
    return byName ? nameOf(seat) : rules.colour[colourOf(game, seat)];
  }

  const headline = $derived.by(() => {
    const { step } = session;
    if (!view.isLive) return t.viewing(view.shownMoves, game.moves.length);
    if (!step) {
      const winner = game.result?.winner;
      if (winner === undefined) return t.draw;
      return winner === you ? t.youWin : t.wins(sideOf(winner));
    }
    if (isPaused(game)) return t.paused;
    if (session.unsent.length > 0) return t.sending;
    if (thinking?.state === 'loading') return t.loading;
    if (thinking && thinking.state !== 'failed') return t.thinking(nameOf(step.seat));
    return step.seat === you ? t.yourTurn : t.turnOf(sideOf(step.seat));
  });

  // A rehearsal begins with choices that were filled in before any time had passed. Nobody made them.
  const lastTurn = $derived(
    narrateLastTurn({ ...game, log: game.log.filter(({ atMs }) => atMs > 0) }, doerOf),
  );

  const details = $derived.by((): (string | undefined)[] => {
    const step = session.ownStep;
    if (!view.isLive) return narrateOffer(game, doerOf);
    if (game.result) return [narrateResult(game, game.result, wasOnline(session.record))];
    if (!step) return lastTurn;
    if (view.aim) return [t.confirm(view.aim)];
    const colour = colourOf(game, step.seat);
    const advice = view.hint?.action && narrateAdvice(view.hint.action, colour);
    // The reason takes the room of everything else, which has been read by now.
    if (advice && view.hint?.purpose)
      return [t.hintBecause(advice, explainPurpose(view.hint.purpose))];
    const threat = view.threats.at(0);
    return [
      ...lastTurn,
      narrateStep(game, step) ?? (game.position.stones.size === 0 ? t.begin : undefined),
      threat && t.threat[threat.kind](rules.colour[opponentOf(colour)]),
      view.hint && !view.hint.failed ? t.hint(advice ?? '…') : undefined,
    ];
  });

  const problem = $derived.by(() => {
    if (session.refusal) return explainRefusal(session.refusal);
    return thinking?.state === 'failed' || view.hint?.failed ? engine.failed : '';
  });

  // A game in a background tab still says whose turn it is.
  $effect(() => {
    const { title } = document;
    document.title = `${headline} · ${title}`;
    return () => (document.title = title);
  });

  const isOver = $derived(game.result !== undefined && view.isLive);
  const isWon = $derived(isOver && game.result?.winner !== undefined && !isLost(session.record));

  const lastMove = $derived.by(() => {
    const move = game.moves[view.shownMoves - 1];
    return move && `${play.mark.last}: ${move === 'pass' ? play.pass : move}.`;
  });
</script>

<div class={['status bar', { won: isWon }]} tabindex="-1">
  <div class="words breaks">
    <div role="status">
      <span class="visually-hidden">{lastMove}</span>
      <h2 class={{ over: isOver }}>{headline}</h2>
      <p class={{ 'visually-hidden': problem }}>
        {joinSentences(details.filter((detail) => detail !== undefined))}
      </p>
    </div>
    <p role="alert">{problem}</p>
  </div>
  {#if view.isLive}<RatingChange record={session.record} />{/if}
  {#if !view.isLive || !game.result}<Prompt {session} {view} />{/if}
</div>

<style>
  .status {
    position: relative;
    gap: 0.5rem;
    min-height: var(--status-height);
    padding: 0 0.75rem;
    border-radius: var(--radius-small);
    outline: none;
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  p {
    color: var(--text-muted);
    font-size: var(--type-s);
    line-height: 1.25;
  }
  [role='alert'] {
    color: var(--danger);
  }
  /* The gold of the five on the board. */
  .won {
    background: linear-gradient(105deg, #f9d878 35%, #fff3c4 50%, #f6c95c 65%) 0 / 300%;
    background-color: #f9d878;
    color: #3d2a00;
    animation: gleam 1100ms ease-out;
  }
  .won h2 {
    font-size: var(--type-xl);
    line-height: 1.1;
  }
  .won p {
    color: inherit;
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 40rem) {
    h2 {
      font-size: var(--type-xl);
    }
    .status {
      padding-inline: 1rem;
    }
  }
  @keyframes gleam {
    from {
      background-position: 100%;
    }
  }
</style>
