<script lang="ts">
  import { mainLine } from '../../lib/records/positions.ts';
  import { findWin } from '../../lib/rules/five.ts';
  import { t as analyse } from '../analyse/messages.ts';
  import { liveGame } from '../online/live-game.svelte.ts';
  import { t as play } from '../play/messages.ts';
  import type { Source } from '../records/source.ts';
  import WithSource from '../records/WithSource.svelte';
  import { t as rules } from '../rules/messages.ts';
  import Problem from '../shell/Problem.svelte';
  import { t } from './messages.ts';
  import ReviewScreen from './ReviewScreen.svelte';

  const { argument }: { argument: string } = $props();

  function obstacleTo({ game }: Source): string | undefined {
    const { start, moves } = mainLine(game);
    const win = findWin(start, game.rule);
    if (win) return analyse.alreadyWon(rules.colour[win.colour], win.line.join(' '));
    if (moves.length === 0) return t.noMoves;
    return liveGame.id ? analyse.helpIsOff : undefined;
  }
</script>

<WithSource address={argument}>
  {#snippet children(source)}
    {const obstacle = $derived(obstacleTo(source))}
    {#if obstacle}
      <Problem title={play.review} text={obstacle} way={play.analyse} to="#/analyse/{argument}" />
    {:else}
      <ReviewScreen {source} address={argument} />
    {/if}
  {/snippet}
</WithSource>
