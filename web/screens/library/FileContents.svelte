<!-- @component A file's games to choose from, and what was guessed in reading it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Listings } from '../../../lib/records/catalogue.ts';
  import { MAX_CHAPTERS } from '../../../lib/records/limits.ts';
  import { asksForWin } from '../../../lib/records/puzzle.ts';
  import type { FileNotes } from '../../../lib/records/read.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { explainProblem } from '../../model/files/explain.ts';
  import { countContents, FILES, type StoredFile } from '../../model/files/file-store.ts';
  import { t } from '../../model/files/messages.ts';
  import { useServices } from '../../model/services.ts';
  import { useCatalogue } from '../../parts/library/catalogue.ts';
  import GameListing from '../../parts/library/GameListing.svelte';
  import { keepFile } from '../../parts/library/import-files.ts';
  import Warnings from '../../parts/library/Warnings.svelte';
  import { download } from '../../ui/controls/files.ts';
  import { t as controls } from '../../ui/controls/messages.ts';
  import Guesses from './Guesses.svelte';
  import { t as library } from './messages.ts';

  const { opened }: { opened: StoredFile } = $props();
  const services = useServices();
  const catalogue = useCatalogue();

  const PAGE = 24;

  let file = $state.raw(untrack(() => opened));
  let notes = $state.raw<FileNotes>();
  let found = $state.raw<Listings>();
  let share = $state(0);
  let problem = $state<string>();
  let query = $state('');
  let limit = $state(PAGE);

  const hasProblems = $derived(found?.first.some(({ info }) => asksForWin(info)));
  const fitsStudy = $derived(notes && file.games > 1 && file.games <= MAX_CHAPTERS);

  const contents = (): Promise<Uint8Array> => services.store.bytes(FILES, file.id);

  async function list(shown: StoredFile, query: string, limit: number): Promise<void> {
    const read = await catalogue.read(shown, (done) => (share = done));
    if (!read.ok) return void (problem = explainProblem(read.error));
    notes = read.value;
    found = await catalogue.search([shown], query, limit);
  }

  $effect(() => void list(file, query, limit).catch(() => (problem = t.readFailed)));

  async function choose(change: StoredFile['choices']): Promise<void> {
    const choices = { ...file.choices, ...change };
    const kept = await keepFile(services, { ...file, choices }, await contents());
    problem = kept.ok ? undefined : explainProblem(kept.error);
    if (kept.ok) file = kept.value;
  }
</script>

<div class="page">
  <hgroup>
    <h1>{file.name}</h1>
    <p>{countContents(file)}{notes ? ` · ${notes.format}` : ''}</p>
  </hgroup>
  {#if problem}<p class="notice error" role="alert">{problem}</p>{/if}
  {#if notes}
    <Guesses guesses={notes.guesses} onchoose={choose} />
    <Warnings warnings={notes.warnings} more={notes.moreWarnings} />
  {:else if !problem}
    <progress aria-label={controls.reading(file.name)} value={share}></progress>
  {/if}
  {#if hasProblems || fitsStudy}
    <p class="buttons">
      {#if hasProblems}
        <a class="button primary" href={addressOf('puzzles', `file/${file.id}`)}>{t.solve}</a>
      {/if}
      {#if fitsStudy}
        <a class="button" href={addressOf('analyse', `study/${file.id}`)}>{t.asStudy}</a>
      {/if}
    </p>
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
      <button class="button" onclick={() => (limit += PAGE)}>{library.more}</button>
    {/if}
    <button class="button" onclick={async () => download(file.name, await contents())}>
      {t.download}
    </button>
  </div>
</div>
