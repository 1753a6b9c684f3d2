<script lang="ts">
  import { lineToReview } from '../../../lib/review/line.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { t as engineWords } from '../../model/engine/messages.ts';
  import type { Source } from '../../model/files/source.ts';
  import { useServices } from '../../model/services.ts';
  import { t as play } from '../../model/wording/game-messages.ts';
  import { describeWin } from '../../model/wording/win.ts';
  import WithSource from '../../parts/library/WithSource.svelte';
  import Problem from '../../ui/page/Problem.svelte';
  import { t } from './messages.ts';
  import { parseReviewArgument } from './practice-address.ts';
  import { pathToReview } from './reviewer.svelte.ts';
  import ReviewScreen from './ReviewScreen.svelte';

  const { argument }: { argument: string } = $props();
  const { engine } = useServices();
  const { game: address, place } = $derived(parseReviewArgument(argument));

  function obstacleTo(source: Source): string | undefined {
    const { game } = source;
    const { positions, moves } = lineToReview(game, pathToReview(source));
    const helpIsOff = engine.isHelpOff ? engineWords.helpIsOff : undefined;
    return describeWin(positions[0], game.rule) ?? (moves.length === 0 ? t.noMoves : helpIsOff);
  }
</script>

<WithSource argument={address}>
  {#snippet children(source)}
    {const obstacle = $derived(obstacleTo(source))}
    {#if obstacle}
      <Problem
        title={play.review}
        text={obstacle}
        way={play.analyse}
        to={addressOf('analyse', source.path)}
      />
    {:else}
      <ReviewScreen {source} {address} {place} />
    {/if}
  {/snippet}
</WithSource>
