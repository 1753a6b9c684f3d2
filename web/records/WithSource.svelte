<!-- @component Loads the game that an address names, or says why it cannot. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Problem from '../controls/Problem.svelte';
  import { t as games } from '../games/messages.ts';
  import { t } from './messages.ts';
  import { loadSource, type Source } from './source.ts';

  const { address, children }: { address: string; children: Snippet<[Source]> } = $props();

  const loading = untrack(() => loadSource(address));
</script>

{#await loading}
  <div class="page"><progress aria-label={t.reading('')}></progress></div>
{:then source}
  {#if typeof source === 'string'}
    <Problem title={t.cannotOpen} text={source} href="#/games" way={games.title} />
  {:else}
    {@render children(source)}
  {/if}
{/await}

<style>
  progress {
    width: 100%;
    animation: appear 0s 300ms backwards;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
