<script lang="ts">
  import { addressOf } from '../../base/routes/routes.ts';
  import { FILES } from '../../model/files/file-store.ts';
  import { t } from '../../model/files/messages.ts';
  import { t as library } from '../../model/games/messages.ts';
  import { useServices } from '../../model/services.ts';
  import { t as controls } from '../../ui/controls/messages.ts';
  import Problem from '../../ui/page/Problem.svelte';
  import FileContents from './FileContents.svelte';

  const { argument: id }: { argument: string } = $props();
  const { store } = useServices();
</script>

{#await store.get(FILES, id) then file}
  {#if file}
    <FileContents opened={file} />
  {:else}
    <Problem
      title={controls.cannotOpen}
      text={t.missing}
      way={library.title}
      to={addressOf('games')}
    />
  {/if}
{/await}
