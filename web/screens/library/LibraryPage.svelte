<script lang="ts">
  import { t } from '../../model/games/messages.ts';
  import OpenButtons from '../../parts/library/OpenButtons.svelte';
  import Backup from './Backup.svelte';
  import FileList from './FileList.svelte';
  import PlayedList from './PlayedList.svelte';

  let query = $state('');
  /** Goes up when the store has changed under the lists. */
  let changes = $state(0);
  /** How to bring back each thing deleted on this visit, the latest last. */
  let restorers = $state.raw<(() => Promise<unknown>)[]>([]);

  function noteDeletion(restore: () => Promise<unknown>): void {
    restorers = [...restorers, restore];
    changes++;
  }

  async function undo(): Promise<void> {
    const restore = restorers.at(-1);
    restorers = restorers.slice(0, -1);
    await restore?.();
    changes++;
  }
</script>

<div class="page">
  <div class="top">
    <h1>{t.title}</h1>
    <div class="buttons"><OpenButtons /></div>
  </div>
  <input type="search" aria-label={t.search} placeholder={t.search} bind:value={query} />
  <PlayedList {query} {changes} ondelete={noteDeletion} />
  <FileList {query} {changes} ondelete={noteDeletion} />
  <Backup onrestore={() => changes++} />
  {#if restorers.length > 0}
    <div class="card undo">
      <p role="status">{t.deleted}</p>
      <button class="button primary small" onclick={undo}>{t.undo}</button>
    </div>
  {/if}
</div>

<style>
  .top,
  .undo {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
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
