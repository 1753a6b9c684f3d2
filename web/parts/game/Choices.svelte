<!-- @component The buttons that the present moment of the game calls for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isPaused } from '../../../lib/game/game.ts';
  import { otherSeat } from '../../../lib/game/seat.ts';
  import { colourOf } from '../../../lib/game/state.ts';
  import { COLOURS } from '../../../lib/rules/position.ts';
  import type { Session } from '../../model/games/session.ts';
  import { t } from '../../model/wording/game-messages.ts';
  import Stone from '../../ui/board/Stone.svelte';
  import type { View } from './view.svelte.ts';

  const { session, view, afterGame }: { session: Session; view: View; afterGame: Snippet } =
    $props();

  const game = $derived(session.game);
  const step = $derived(session.ownStep);
  const thinking = $derived(session.step && session.players[session.step.seat].thinking);
  const askedForDraw = $derived(
    game.drawOffer === undefined ? undefined : otherSeat(game.drawOffer),
  );
  const mustAnswerDraw = $derived(
    askedForDraw !== undefined &&
      session.players[askedForDraw].input &&
      session.unsent.length === 0,
  );
  // Offered after every black stone: offering it only after a foul would give the foul away.
  const mayClaim = $derived(
    game.settings.rule === 'renju' &&
      game.settings.fouls === 'claimed' &&
      game.position.toMove === 'white' &&
      step?.kind === 'move' &&
      !step.inOpening,
  );

  let count = $state(2);
</script>

<div class="choices buttons">
  {#if game.result}
    {@render afterGame()}
  {:else if !view.isLive && !mustAnswerDraw}
    <button class="button" onclick={() => (view.shownMoves = Infinity)}>{t.backToGame}</button>
  {:else if isPaused(game)}
    <button class="button primary" onclick={() => session.local?.resume()}>{t.resume}</button>
  {:else if mustAnswerDraw}
    <button
      {@attach (button) => button.scrollIntoView({ block: 'nearest' })}
      class="button primary"
      onclick={() => session.input({ type: 'accept-draw' }, askedForDraw)}
    >
      {t.acceptDraw}
    </button>
    <button class="button" onclick={() => session.input({ type: 'decline-draw' }, askedForDraw)}>
      {t.declineDraw}
    </button>
  {:else if thinking?.state === 'failed'}
    <button class="button primary" onclick={() => thinking.retry()}>{t.retry}</button>
  {:else if thinking?.state === 'searching'}
    <button class="button late" onclick={() => thinking.hurry()}>{t.moveNow}</button>
  {:else if step?.kind === 'swap'}
    <div class="row">
      {#each COLOURS as colour (colour)}
        {const type = $derived(colour === colourOf(game, step.seat) ? 'keep' : 'swap')}
        <button class="button" onclick={() => session.input({ type })}>
          <Stone {colour} />{t.take[colour]}
        </button>
      {/each}
      {#if step.alternative}
        {const type = $derived(step.alternative)}
        <button class="button" onclick={() => session.input({ type })}>
          {t.alternative[type]}
        </button>
      {/if}
    </div>
  {:else if step?.kind === 'declare'}
    <select aria-label={t.fifthMoves} bind:value={count}>
      {#each { length: step.max - step.min + 1 }, index (index)}
        <option value={step.min + index}>{step.min + index}</option>
      {/each}
    </select>
    <button class="button primary" onclick={() => session.input({ type: 'declare', count })}>
      {t.declare}
    </button>
  {:else if mayClaim}
    <button class="button" onclick={() => session.input({ type: 'claim' })}>{t.claim}</button>
  {/if}
</div>

<style>
  .choices {
    flex: 1 1 auto;
  }
  .choices:not(:has(*)) {
    display: none;
  }
  .choices :global(.button) {
    flex: 1 1 auto;
    gap: 0.35em;
    padding-inline: 0.6em;
    font-size: clamp(0.8125rem, 4vw, 0.9375rem);
  }
  /* A second row would be off a small screen, so the labels wrap instead. */
  .row {
    display: flex;
    flex: 1;
    gap: inherit;
  }
  select {
    width: auto;
  }
</style>
