<script lang="ts">
  import { matchesQuery, type Listing } from '../../../lib/records/catalogue.ts';
  import { parsePosition } from '../../../lib/rules/notation.ts';
  import { emptyPosition } from '../../../lib/rules/position.ts';
  import { formatDateTime, formatNumber } from '../../base/i18n/format.ts';
  import { removeFile, searchFiles } from '../../model/files/catalogue-client.ts';
  import {
    contentsOf,
    listFiles,
    saveFile,
    type StoredFile,
  } from '../../model/files/file-store.ts';
  import { pathOf } from '../../model/files/import-files.ts';
  import { opening } from '../../model/files/import-status.svelte.ts';
  import { t as records } from '../../model/files/messages.ts';
  import { t } from '../../model/games/messages.ts';
  import { describeBoard } from '../../model/wording/describe.ts';
  import GameListing from '../../parts/library/GameListing.svelte';
  import Summary from '../../ui/board/Summary.svelte';
  import IconButton from '../../ui/controls/IconButton.svelte';
  import type { ListProps } from './list-props.ts';

  const { query, changes, ondelete }: ListProps = $props();

  const PAGE = 20;

  let limit = $state(PAGE);
  let files = $state.raw<StoredFile[]>();
  let games = $state.raw<Listing[]>([]);

  const matching = $derived(
    files?.filter(({ name, preview }) =>
      matchesQuery(`${name} ${describeBoard(preview)}`, query),
    ) ?? [],
  );

  $effect(() => {
    void [changes, opening.opened];
    void listFiles().then((found) => (files = found));
  });

  $effect(() => {
    const opened = files?.filter(({ kind }) => kind === 'file') ?? [];
    let isCurrent = true;
    games = [];
    if (query.trim() && opened.length > 0) {
      void searchFiles(opened, query, PAGE).then(({ first }) => isCurrent && (games = first));
    }
    return () => (isCurrent = false);
  });

  async function remove(file: StoredFile): Promise<void> {
    const bytes = await contentsOf(file.id);
    await removeFile(file.id);
    ondelete(() => saveFile(file, bytes));
  }
</script>

<section class="fields tight">
  <h2>{t.files}</h2>
  {#if matching.length > 0}
    <ul class="cards">
      {#each matching.slice(0, limit) as file (file.id)}
        {const parsed = $derived(parsePosition(file.preview.position, file.preview.size))}
        <li class="card">
          <Summary
            href="#{pathOf(file)}"
            position={parsed.ok ? parsed.value : emptyPosition()}
            title={file.name}
          >
            <p>{file.kind === 'study' ? records.study : records.games(formatNumber(file.games))}</p>
            <p class="muted">{describeBoard(file.preview)}</p>
            <p class="muted">{formatDateTime(file.savedAt)}</p>
          </Summary>
          <IconButton icon="trash" label="{t.delete}: {file.name}" onclick={() => remove(file)} />
        </li>
      {/each}
    </ul>
    {#if matching.length > limit}
      <button class="button" onclick={() => (limit += PAGE)}>{records.more}</button>
    {/if}
  {:else if files}
    <p class="empty">{query.trim() ? t.noMatch : t.noFiles}</p>
  {/if}
</section>
{#if games.length > 0}
  <section class="fields tight">
    <h2>{t.inFiles}</h2>
    <GameListing {games} />
  </section>
{/if}
