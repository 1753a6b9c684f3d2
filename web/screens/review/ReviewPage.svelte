<script lang="ts">
  import { mainLine } from '../../../lib/records/positions.ts';
  import { findWin } from '../../../lib/rules/five.ts';
  import type { Source } from '../../model/files/source.ts';
  import { liveGame } from '../../model/online/live-game.svelte.ts';
  import { t as play } from '../../model/wording/game-messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import WithSource from '../../parts/library/WithSource.svelte';
  import Problem from '../../ui/page/Problem.svelte';
  import { t as analyse } from '../analyse/messages.ts';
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
