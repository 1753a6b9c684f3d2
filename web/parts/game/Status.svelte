<!-- @component Says what is going on, aloud to a screen reader, and offers the step's choices. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isPaused } from '../../../lib/game/game.ts';
  import type { Seat } from '../../../lib/game/seat.ts';
  import { colourOf } from '../../../lib/game/state.ts';
  import { opponentOf } from '../../../lib/rules/position.ts';
  import { joinSentences } from '../../base/i18n/format.ts';
  import { t as engine } from '../../model/engine/messages.ts';
  import { wasOnline } from '../../model/games/played-game.ts';
  import type { Session } from '../../model/games/session.ts';
  import { t as players } from '../../model/players/messages.ts';
  import { seatName } from '../../model/players/names.ts';
  import { soleSeat } from '../../model/players/participant.ts';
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
  import Choices from './Choices.svelte';
  import type { View } from './view.svelte.ts';

  const { session, view, afterGame }: { session: Session; view: View; afterGame: Snippet } =
    $props();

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

  const details = $derived.by((): (string | undefined)[] => {
    const step = session.ownStep;
    if (!view.isLive) return narrateOffer(game, doerOf);
    if (game.result) return [narrateResult(game, game.result, wasOnline(session.record))];
    if (!step) return narrateLastTurn(game, doerOf);
    if (view.aim) return [t.confirm(view.aim)];
    const colour = colourOf(game, step.seat);
    const advice = view.hint?.action && narrateAdvice(view.hint.action, colour);
    const threat = view.threats.at(0);
    return [
      ...narrateLastTurn(game, doerOf),
      narrateStep(game, step),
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

  const lastMove = $derived.by(() => {
    const move = game.moves[view.shownMoves - 1];
    return move && `${play.mark.last}: ${move === 'pass' ? play.pass : move}.`;
  });
</script>

<div class="status bar">
  <div class="words breaks">
    <div role="status">
      <span class="visually-hidden">{lastMove}</span>
      <h2 class={{ over: game.result && view.isLive }}>{headline}</h2>
      <p class="muted">{joinSentences(details.filter((detail) => detail !== undefined))}</p>
    </div>
    <p role="alert">{problem}</p>
  </div>
  <Choices {session} {view} {afterGame} />
</div>

<style>
  .status {
    position: relative;

    flex-wrap: wrap;
    align-content: center;

    gap: 0.5rem;
    min-height: var(--status-height);
  }
  .words {
    flex: 999 1 55%;
    min-width: 0;
  }
  h2 {
    line-height: 1.3;
  }
  .over {
    color: var(--accent);
    font-size: 1.375rem;
  }
  p {
    font-size: clamp(0.8125rem, 4vw, 0.9375rem);
    line-height: 1.35;
  }
  [role='alert'] {
    color: var(--danger);
  }
</style>
