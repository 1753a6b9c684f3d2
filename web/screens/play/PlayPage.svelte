<script lang="ts">
  import { loadRecord } from '../../model/games/game-store.ts';
  import { reopened } from '../../model/games/lifecycle.ts';
  import { t } from '../../model/wording/game-messages.ts';
  import Problem from '../../ui/page/Problem.svelte';
  import LocalGame from './LocalGame.svelte';

  const { argument: id }: { argument: string } = $props();
</script>

{#await loadRecord(id) then record}
  {#if record}
    <LocalGame record={reopened(record, Date.now())} />
  {:else}
    <Problem title={t.missing} text={t.missingText} way={t.newGame} to="#/new" />
  {/if}
{/await}
