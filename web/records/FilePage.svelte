<script lang="ts">
  import { t as library } from '../games/messages.ts';
  import Problem from '../shell/Problem.svelte';
  import FileContents from './FileContents.svelte';
  import { t } from './messages.ts';
  import { findFile } from './shelf.ts';

  const { argument: id }: { argument: string } = $props();
</script>

{#await findFile(id) then file}
  {#if file}
    <FileContents opened={file} />
  {:else}
    <Problem title={t.cannotOpen} text={t.missing} way={library.title} to="#/games" />
  {/if}
{/await}
