<!-- @component A file's games to choose from, and what was guessed in reading it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Listings } from '../../../lib/records/catalogue.ts';
  import type { FileNotes } from '../../../lib/records/read.ts';
  import { formatNumber } from '../../base/i18n/format.ts';
  import { readFile, searchFiles } from '../../model/files/catalogue-client.ts';
  import { explainProblem } from '../../model/files/explain.ts';
  import { contentsOf, type StoredFile } from '../../model/files/file-store.ts';
  import { keepFile } from '../../model/files/import-files.ts';
  import { t } from '../../model/files/messages.ts';
  import { t as library } from '../../model/games/messages.ts';
  import GameListing from '../../parts/library/GameListing.svelte';
  import Warnings from '../../parts/library/Warnings.svelte';
  import { download } from '../../ui/controls/files.ts';
  import Guesses from './Guesses.svelte';

  const { opened }: { opened: StoredFile } = $props();

  const PAGE = 24;

  let file = $state.raw(untrack(() => opened));
  let notes = $state.raw<FileNotes>();
  let found = $state.raw<Listings>();
  let share = $state(0);
  let problem = $state<string>();
  let query = $state('');
  let limit = $state(PAGE);

  async function list(shown: StoredFile, query: string, limit: number): Promise<void> {
    const read = await readFile(shown, (done) => (share = done));
    if (!read.ok) return void (problem = explainProblem(read.error));
    notes = read.value;
    found = await searchFiles([shown], query, limit);
  }

  $effect(() => void list(file, query, limit).catch(() => (problem = t.readFailed)));

  async function choose(change: StoredFile['choices']): Promise<void> {
    const choices = { ...file.choices, ...change };
    const kept = await keepFile({ ...file, choices }, await contentsOf(file.id));
    problem = kept.ok ? undefined : explainProblem(kept.error);
    if (kept.ok) file = kept.value;
  }
</script>

<div class="page">
  <hgroup>
    <h1>{file.name}</h1>
    <p>{t.games(formatNumber(file.games))}{notes ? ` · ${notes.format}` : ''}</p>
  </hgroup>
  {#if problem}<p class="notice error" role="alert">{problem}</p>{/if}
  {#if notes}
    <Guesses guesses={notes.guesses} onchoose={choose} />
    <Warnings warnings={notes.warnings} more={notes.moreWarnings} />
  {:else if !problem}
    <progress aria-label={t.reading(file.name)} value={share}></progress>
  {/if}
  {#if file.games > 1}
    <input
      type="search"
      aria-label={library.search}
      placeholder={library.search}
      bind:value={query}
    />
  {/if}
  {#if found}
    <GameListing games={found.first} />
    {#if found.total === 0}<p class="empty">{library.noMatch}</p>{/if}
  {/if}
  <div class="buttons">
    {#if found && found.total > limit}
      <button class="button" onclick={() => (limit += PAGE)}>{t.more}</button>
    {/if}
    <button class="button" onclick={async () => download(file.name, await contentsOf(file.id))}>
      {t.download}
    </button>
  </div>
</div>
