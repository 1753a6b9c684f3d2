<script lang="ts">
  import { t as games } from '../../model/games/messages.ts';
  import { t } from './messages.ts';
  import OpenButtons from '../../parts/library/OpenButtons.svelte';
  import Backup from './Backup.svelte';
  import FileList from './FileList.svelte';
  import PlayedList from './PlayedList.svelte';

  let query = $state('');

  /** How to bring back each thing deleted on this visit, the latest last. */
  let restorers = $state.raw<(() => Promise<unknown>)[]>([]);

  function noteDeletion(restore: () => Promise<unknown>): void {
    restorers = [...restorers, restore];
  }

  async function undo(): Promise<void> {
    const restore = restorers.at(-1);
    restorers = restorers.slice(0, -1);
    await restore?.();
  }
</script>

<div class="page">
  <div class="bar spread">
    <h1>{games.title}</h1>
    <div class="buttons"><OpenButtons /></div>
  </div>
  <input type="search" aria-label={t.search} placeholder={t.search} bind:value={query} />
  <PlayedList {query} ondelete={noteDeletion} />
  <FileList {query} ondelete={noteDeletion} />
  <Backup />
  {#if restorers.length > 0}
    <div class="card bar spread undo">
      <p role="status">{t.deleted}</p>
      <button class="button primary small" onclick={undo}>{t.undo}</button>
    </div>
  {/if}
</div>

<style>
  .bar {
    flex-wrap: wrap;
    gap: 0.75rem 1.5rem;
  }
  .undo {
    position: sticky;
    bottom: 1rem;
    justify-self: center;
    padding: 0.5rem 0.5rem 0.5rem 1rem;
    border: 1px solid var(--border-strong);
  }
</style>
