<script lang="ts">
  import { LESSON_STARS, STARS_AT_STAKE } from '../../model/lessons/stars.ts';
  import { useStored } from '../../model/services.ts';
  import WithSource from '../../parts/library/WithSource.svelte';
  import NotFound from '../../ui/page/NotFound.svelte';
  import PupilScreen from './PupilScreen.svelte';

  const { argument }: { argument: string } = $props();
  const loading = Promise.all([useStored(LESSON_STARS).load(), useStored(STARS_AT_STAKE).load()]);
</script>

{#await loading then}
  <WithSource {argument}>
    {#snippet children(source)}
      {#if source.chapters}
        <PupilScreen {source} chapters={source.chapters} />
      {:else}
        <NotFound />
      {/if}
    {/snippet}
  </WithSource>
{/await}
