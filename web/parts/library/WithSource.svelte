<!-- @component Loads the game that an address names, or says why it cannot. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t } from '../../model/files/messages.ts';
  import { loadSource, type Source } from '../../model/files/source.ts';
  import { t as games } from '../../model/games/messages.ts';
  import Loading from '../../ui/page/Loading.svelte';
  import Problem from '../../ui/page/Problem.svelte';

  const { address, children }: { address: string; children: Snippet<[Source]> } = $props();

  const loading = untrack(() => loadSource(address));
</script>

{#await loading}
  <Loading />
{:then source}
  {#if typeof source === 'string'}
    <Problem title={t.cannotOpen} text={source} way={games.title} to="#/games" />
  {:else}
    {@render children(source)}
  {/if}
{/await}
