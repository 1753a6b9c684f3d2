<script lang="ts">
  import Problem from '../controls/Problem.svelte';
  import { t as library } from '../games/messages.ts';
  import FileContents from './FileContents.svelte';
  import { t } from './messages.ts';
  import { findFile } from './shelf.ts';

  const { argument: id }: { argument: string } = $props();
</script>

{#await findFile(id) then file}
  {#if file}
    <FileContents opened={file} />
  {:else}
    <Problem title={t.cannotOpen} text={t.missing} href="#/games" way={library.title} />
  {/if}
{/await}
