<script lang="ts">
  import { reopened } from '../games/lifecycle.ts';
  import { loadRecord } from '../games/store.ts';
  import LocalGame from './LocalGame.svelte';
  import { t } from './messages.ts';

  const { argument: id }: { argument: string } = $props();
</script>

{#await loadRecord(id) then record}
  {#if record}
    <LocalGame record={reopened(record, Date.now())} />
  {:else}
    <div class="page">
      <h1>{t.missing}</h1>
      <p class="muted">{t.missingText}</p>
      <p><a class="button primary" href="#/new">{t.newGame}</a></p>
    </div>
  {/if}
{/await}
