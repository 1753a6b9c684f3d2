<script lang="ts">
  import IconButton from '../controls/IconButton.svelte';
  import { ask } from '../controls/question.svelte.ts';
  import GameSummary from './GameSummary.svelte';
  import { t } from './messages.ts';
  import type { GameRecord } from './record.ts';
  import { deleteRecord, listRecords } from './store.ts';

  const PAGE = 20;

  let records = $state.raw<GameRecord[]>();
  let hasOlder = $state(false);

  async function showOlder(): Promise<void> {
    const shown = records ?? [];
    const older = await listRecords(PAGE + 1, shown.at(-1)?.id);
    hasOlder = older.length > PAGE;
    records = [...shown, ...older.slice(0, PAGE)];
  }

  async function remove(id: string): Promise<void> {
    const answers = [{ value: 'delete', label: t.delete, tone: 'danger' }] as const;
    if (!(await ask({ title: t.deleteTitle, text: t.deleteText, answers }))) return;
    await deleteRecord(id);
    records = records?.filter((record) => record.id !== id);
  }

  void showOlder();
</script>

<div class="page">
  <h1>{t.title}</h1>
  {#if records?.length}
    <ul>
      {#each records as record (record.id)}
        <li class="card">
          <GameSummary {record} />
          {#if record.game.result}
            <IconButton icon="trash" label={t.delete} onclick={() => remove(record.id)} />
          {/if}
        </li>
      {/each}
    </ul>
  {:else if records && !hasOlder}
    <div class="card empty">
      <p class="muted">{t.none}</p>
      <a class="button primary" href="#/new">{t.play}</a>
    </div>
  {/if}
  {#if hasOlder}<button class="button" onclick={showOlder}>{t.older}</button>{/if}
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: 0.75rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    padding: 0.75rem 0.25rem 0.75rem 0.75rem;
  }
  .empty {
    display: grid;
    justify-items: start;
    gap: 1rem;
  }
</style>
