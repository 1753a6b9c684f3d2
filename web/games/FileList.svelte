<script lang="ts">
  import { matchesQuery, type Listing } from '../../lib/records/catalogue.ts';
  import { parsePosition } from '../../lib/rules/notation.ts';
  import { emptyPosition } from '../../lib/rules/position.ts';
  import Summary from '../board/Summary.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import { formatDateTime, formatNumber } from '../i18n/format.ts';
  import GameListing from '../records/GameListing.svelte';
  import { removeFile, searchFiles } from '../records/library.ts';
  import { t as records } from '../records/messages.ts';
  import { pathOf } from '../records/open.ts';
  import { opening } from '../records/opening.svelte.ts';
  import { contentsOf, listFiles, saveFile, type StoredFile } from '../records/shelf.ts';
  import { describeBoard } from '../rules/describe.ts';
  import type { ListProps } from './list-props.ts';
  import { t } from './messages.ts';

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
