<script lang="ts">
  import { findFile } from '../../model/files/file-store.ts';
  import { t } from '../../model/files/messages.ts';
  import { t as library } from '../../model/games/messages.ts';
  import Problem from '../../ui/page/Problem.svelte';
  import FileContents from './FileContents.svelte';

  const { argument: id }: { argument: string } = $props();
</script>

{#await findFile(id) then file}
  {#if file}
    <FileContents opened={file} />
  {:else}
    <Problem title={t.cannotOpen} text={t.missing} way={library.title} to="#/games" />
  {/if}
{/await}
