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
  import { OUTCOMES } from '../../model/players/outcomes.ts';
  import { isBeaten, seatRating } from '../../model/players/rating.ts';
  import { useStored } from '../../model/services.ts';
  import { t } from '../../model/wording/game-messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import Stone from '../../ui/board/Stone.svelte';
  import Emblem from '../opponents/Emblem.svelte';
  import { useSounds } from '../settings/sounds.ts';
  import { formatRemaining, formatUsed } from './clock-face.ts';

  const { session, seat }: { session: Session; seat: Seat } = $props();
  const sounds = useSounds();
  const outcomes = useStored(OUTCOMES);

  const { game, participants, earlierScore } = $derived(session.record);
  const participant = $derived(participants[seat]);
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
  <div class="face">
    {#if participant.kind === 'engine'}
      {const { opponent } = $derived(participant)}
      <Emblem {opponent} isBeaten={game.result && isBeaten(outcomes.current, opponent)} />
    {/if}
    <Stone {colour} />
  </div>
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
    --emblem: 2.25rem;
    position: relative;
    display: grid;
    grid-template: 'face name name' auto 'face time score' auto / auto minmax(0, 1fr) auto;
    align-items: center;
    padding: 0.25rem 0.5rem;
    border: 1.5px solid transparent;
    border-radius: var(--radius-small);
    line-height: 1.2;
    transition:
      background-color 150ms,
      border-color 150ms;
  }
  .active {
    border-color: var(--accent);
    background: var(--surface);
  }
  /* A person's face is their stone. An engine wears its stone as a badge. */
  .face {
    position: relative;
    display: grid;
    grid-area: face;
    place-items: center;
    width: var(--emblem);
    height: var(--emblem);
    margin-right: 0.625rem;
    font-size: calc(0.75 * var(--emblem));
  }
  .face > :global(svg + span) {
    position: absolute;
    right: -0.25em;
    bottom: -0.1em;
    font-size: 0.45em;
  }
  .name {
    position: relative;
    grid-area: name;
    overflow: hidden;
    font-size: var(--type-s);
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
    padding: 0 0.3em;
    border-radius: 0.4em;
    background: var(--surface-sunken);
    font-size: var(--type-s);
    font-weight: 600;
    text-align: center;
  }
  [role='timer'] {
    grid-area: time;
    color: var(--text-muted);
    font-size: var(--type-s);
    font-variant-numeric: tabular-nums;
  }
  [role='timer'].timed {
    color: var(--text);
    font-size: var(--type-l);
    font-weight: 600;
    line-height: 1;
  }
  [role='timer'].low {
    color: var(--danger);
  }
  @media (min-height: 44rem) {
    .seat {
      --emblem: 2.75rem;
    }
    .name {
      font-size: var(--type-m);
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 40rem) {
    .seat {
      --emblem: 3.75rem;
      padding: 0.75rem;
      border-radius: var(--radius);
    }
    .name {
      align-self: end;
    }
    [role='timer'] {
      align-self: start;
      font-size: var(--type-l);
    }
    [role='timer'].timed {
      font-size: var(--type-xl);
      line-height: 1.2;
    }
  }
</style>
