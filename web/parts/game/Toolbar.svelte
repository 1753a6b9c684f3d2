<script lang="ts">
  import { isPaused } from '../../../lib/game/game.ts';
  import type { Seat } from '../../../lib/game/seat.ts';
  import { colourOf, seatOf } from '../../../lib/game/state.ts';
  import { COLOURS } from '../../../lib/rules/position.ts';
  import { t as games } from '../../model/games/messages.ts';
  import { standingOf } from '../../model/games/played-game.ts';
  import type { Session } from '../../model/games/session.ts';
  import { useServices } from '../../model/services.ts';
  import { t } from '../../model/wording/game-messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import Icon, { type IconName } from '../../ui/controls/Icon.svelte';
  import { ask } from '../../ui/controls/question.svelte.ts';
  import type { View } from './view.svelte.ts';

  const { session, view }: { session: Session; view: View } = $props();
  const { engine } = useServices();

  const { game, local, ownSeats } = $derived(session);
  const isShared = $derived(ownSeats.length > 1);
  const step = $derived(session.ownStep);
  const running = $derived(!game.result && !isPaused(game));

  /** Only a game at this device can wait for the answer. */
  const askNow: typeof ask = (question) =>
    local ? local.whilePaused(() => ask(question)) : ask(question);

  /** Of two people at this screen, either may be the one who pressed the button. */
  async function askWho(title: string, tone: 'danger' | 'plain'): Promise<Seat | undefined> {
    const answers = COLOURS.map((value) => ({ value, label: rules.colour[value], tone }));
    const colour = await askNow({ title, answers });
    return colour && seatOf(game, colour);
  }

  async function confirmResigning(seat: Seat): Promise<Seat | undefined> {
    const title = t.resignTitle(rules.colour[colourOf(game, seat)]);
    const text = standingOf(session.record) === 'practice' ? games.stake.practice : t.resignText;
    const answers = [{ value: 'resign', label: t.resign, tone: 'danger' }] as const;
    return (await askNow({ title, text, answers })) && seat;
  }

  async function resign(): Promise<void> {
    const seat = await (isShared ? askWho(t.whoResigns, 'danger') : confirmResigning(ownSeats[0]));
    if (seat !== undefined) session.input({ type: 'resign' }, seat);
  }

  async function offerDraw(): Promise<void> {
    const seat = isShared ? await askWho(t.whoOffers, 'plain') : ownSeats[0];
    if (seat !== undefined) session.input({ type: 'offer-draw' }, seat);
  }
</script>

<!-- A button that is truly disabled would drop the keyboard's focus on every move. -->
{#snippet tool(icon: IconName, label: string, enabled: boolean, run: () => unknown)}
  <button class="button quiet" aria-disabled={!enabled} onclick={() => enabled && run()}>
    <Icon name={icon} /><span>{label}</span>
  </button>
{/snippet}

<div class="bar">
  {#if session.ownSeat !== undefined}
    {@render tool('undo', t.undo, session.canUndo, () => session.undo())}
  {/if}
  {#if local}
    {#if session.ownSeat !== undefined}
      {@render tool('redo', t.redo, local.canRedo, () => local.redo())}
      {@render tool('hint', t.hint, !!step && !engine.isHelpOff, () => view.askForHint())}
    {/if}
    {@render tool('pause', t.pause, running, () => local.pause())}
  {/if}
  {#if session.ownSeat !== undefined}
    {#if game.settings.rule === 'renju'}
      {const canPass = $derived(step?.kind === 'move' && step.canPass)}
      {@render tool('pass', t.pass, canPass, () => session.input({ type: 'pass' }))}
    {/if}
    {@render tool('draw', t.draw, running, offerDraw)}
    {@render tool('flag', t.resign, !game.result, resign)}
  {/if}
</div>

<style>
  button {
    flex: 1;
    flex-direction: column;
    gap: 0.2rem;
    min-width: 0;
    min-height: 3.125rem;
    padding: 0;
    font-size: 1.0625rem;
  }
  button[aria-disabled='true'] {
    opacity: 0.38;
    cursor: default;
  }
  span {
    font-size: 0.75rem;
    font-weight: 500;
    white-space: nowrap;
  }
</style>
