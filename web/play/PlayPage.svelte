<script lang="ts">
  import { reopened } from '../games/lifecycle.ts';
  import { loadRecord } from '../games/store.ts';
  import Problem from '../shell/Problem.svelte';
  import LocalGame from './LocalGame.svelte';
  import { t } from './messages.ts';

  const { argument: id }: { argument: string } = $props();
</script>

{#await loadRecord(id) then record}
  {#if record}
    <LocalGame record={reopened(record, Date.now())} />
  {:else}
    <Problem title={t.missing} text={t.missingText} way={t.newGame} to="#/new" />
  {/if}
{/await}
