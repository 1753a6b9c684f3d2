<!-- @component A watched game is not in the library, so its links carry the game itself. -->
<script lang="ts">
  import { writeLink } from '../../../lib/records/link.ts';
  import { mainPath } from '../../../lib/records/tree.ts';
  import { t } from '../../model/files/messages.ts';
  import { treeOfPlayed } from '../../model/files/played-tree.ts';
  import type { PlayedGame } from '../../model/games/played-game.ts';
  import StudyLinks from '../../parts/game/StudyLinks.svelte';

  const { record }: { record: PlayedGame } = $props();

  let isSharing = $state(false);

  const game = $derived(treeOfPlayed(record));
  const link = $derived(writeLink(game));
</script>

{#if link.ok}<StudyLinks path="link/{link.value}" />{/if}
<button class="button" onclick={() => (isSharing = true)}>{t.share}</button>
{#if isSharing}
  {#await import('../../parts/library/ShareDialog.svelte') then { default: ShareDialog }}
    <ShareDialog {game} path={mainPath(game.root)} onclose={() => (isSharing = false)} />
  {/await}
{/if}
