<script lang="ts">
  import { isLow } from '../../../lib/clock/clock.ts';
  import { clocksAt, isPaused } from '../../../lib/game/game.ts';
  import type { Seat } from '../../../lib/game/seat.ts';
  import { colourOf } from '../../../lib/game/state.ts';
  import { scoreAfter, wasOnline } from '../../model/games/played-game.ts';
  import type { Session } from '../../model/games/session.ts';
  import { t as players } from '../../model/players/messages.ts';
  import { seatName } from '../../model/players/names.ts';
  import { soleSeat } from '../../model/players/participant.ts';
  import { OUTCOMES, seatRating } from '../../model/players/rating.ts';
  import { useStored } from '../../model/services.ts';
  import { t } from '../../model/wording/game-messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import Stone from '../../ui/board/Stone.svelte';
  import { useSounds } from '../settings/sounds.ts';
  import { formatRemaining, formatUsed } from './clock-face.ts';

  const { session, seat }: { session: Session; seat: Seat } = $props();
  const sounds = useSounds();
  const outcomes = useStored(OUTCOMES);

  const { game, participants, earlierScore } = $derived(session.record);
  const name = $derived(seatName(participants, seat));
  const isYours = $derived(wasOnline(session.record) && soleSeat(participants) === seat);
  const rating = $derived(seatRating(participants, seat, outcomes.current));
  const colour = $derived(colourOf(game, seat));
  const control = $derived(game.settings.clocks[seat]);
  const timed = $derived(control.kind !== 'none');
  const clock = $derived(clocksAt(game, session.now)[seat]);
  const active = $derived(session.step?.seat === seat && !isPaused(game));
  const low = $derived(timed && isLow(clock, control));
  const warn = $derived(low && !game.result && session.players[seat].input !== undefined);

  $effect(() => {
    if (warn) sounds.play('lowTime');
  });
</script>

<div class={['seat', { active }]} data-seat={seat}>
  <Stone {colour} />
  <p class="name">
    {#if isYours}<span class="you muted">{players.you} ·</span>{/if}
    <strong><bdi>{name}</bdi></strong>
    <span class="visually-hidden">{rules.colour[colour]}</span>
    {#if rating !== undefined}<span class="rating muted">{rating}</span>{/if}
  </p>
  {#if earlierScore[0] + earlierScore[1] > 0}
    <p class="score" title={t.score}>
      <span class="visually-hidden">{t.score}</span>
      {scoreAfter(session.record)[seat]}
    </p>
  {/if}
  <p role="timer" class={{ timed, low }} aria-label={timed ? t.timeLeft(name) : t.timeUsed(name)}>
    {timed ? formatRemaining(clock.remainingMs) : formatUsed(clock.usedMs)}
  </p>
  <p class="visually-hidden" aria-live="assertive">{warn ? t.lowTime(name) : ''}</p>
</div>

<style>
  .seat {
    position: relative;
    display: grid;
    grid-template: 'stone name score' auto 'stone time score' auto / auto minmax(0, 1fr) auto;
    align-items: center;
    padding: 0.3rem 0.625rem;
    border-radius: var(--radius-small);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--border);
    line-height: 1.2;
    transition: background-color 150ms;
  }
  .seat > :global(span) {
    grid-area: stone;
    margin-right: 0.6em;
  }
  .active {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .name {
    position: relative;
    grid-area: name;
    overflow: hidden;
    font-size: 0.875rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .rating,
  .you {
    font-size: 0.85em;
  }
  .score {
    grid-area: score;
    min-width: 1.6em;
    margin-left: 0.25rem;
    padding: 0.15em 0.3em;
    border-radius: 0.4em;
    background: var(--surface-sunken);
    font-weight: 600;
    text-align: center;
  }
  [role='timer'] {
    grid-area: time;
    color: var(--text-muted);
    font-size: 1.125rem;
    font-variant-numeric: tabular-nums;
  }
  [role='timer'].timed {
    color: var(--text);
    font-weight: 600;
  }
  [role='timer'].low {
    color: var(--danger);
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 40rem) {
    .seat {
      grid-template: 'stone name score time' 2.75rem / auto minmax(0, 1fr) auto auto;
      padding-inline: 1rem;
      border-radius: var(--radius);
    }
    .name {
      font-size: 1.0625rem;
    }
    [role='timer'] {
      min-width: 2.6em;
      margin-left: 0.5rem;
      font-size: 1.625rem;
      text-align: right;
    }
  }
</style>
