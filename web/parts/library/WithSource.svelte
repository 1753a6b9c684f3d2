<!-- @component Loads the game that an address names, or says why it cannot. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { addressOf } from '../../base/routes/routes.ts';
  import { loadSource, type Source } from '../../model/files/source.ts';
  import { t as games } from '../../model/games/messages.ts';
  import { useServices } from '../../model/services.ts';
  import { t as controls } from '../../ui/controls/messages.ts';
  import Loading from '../../ui/page/Loading.svelte';
  import Problem from '../../ui/page/Problem.svelte';
  import { useCatalogue } from './catalogue.ts';

  const { argument, children }: { argument: string; children: Snippet<[Source]> } = $props();

  const uses = { store: useServices().store, catalogue: useCatalogue() };
  const loading = untrack(() => loadSource(uses, argument));
</script>

{#await loading}
  <Loading />
{:then source}
  {#if typeof source === 'string'}
    <Problem title={controls.cannotOpen} text={source} way={games.title} to={addressOf('games')} />
  {:else}
    {@render children(source)}
  {/if}
{/await}
