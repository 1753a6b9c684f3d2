<script lang="ts">
  import { matchesQuery } from '../../../lib/records/catalogue.ts';
  import { parsePosition } from '../../../lib/rules/notation.ts';
  import { emptyPosition } from '../../../lib/rules/position.ts';
  import { formatDateTime } from '../../base/i18n/format.ts';
  import { addressOfFile, countContents, FILES, listFiles } from '../../model/files/file-store.ts';
  import type { StoredFile } from '../../model/files/file-store.ts';
  import { t as records } from '../../model/files/messages.ts';
  import { useServices } from '../../model/services.ts';
  import { describeBoard } from '../../model/wording/describe.ts';
  import { useCatalogue } from '../../parts/library/catalogue.ts';
  import GameListing from '../../parts/library/GameListing.svelte';
  import SaveState from '../../parts/library/SaveState.svelte';
  import Summary from '../../ui/board/Summary.svelte';
  import IconButton from '../../ui/controls/IconButton.svelte';
  import type { ListProps } from './list-props.ts';
  import { t } from './messages.ts';

  const { query, ondelete }: ListProps = $props();
  const { store } = useServices();
  const catalogue = useCatalogue();

  const PAGE = 20;

  let limit = $state(PAGE);
  let files = $state.raw<StoredFile[]>();

  const matching = $derived(
    files?.filter(({ name, preview }) =>
      matchesQuery(`${name} ${describeBoard(preview)}`, query),
    ) ?? [],
  );

  $effect(() => {
    store.changesTo(FILES);
    void listFiles(store).then((found) => (files = found));
  });

  const opened = $derived(files?.filter(({ kind }) => kind === 'file') ?? []);

  function describeContents(file: StoredFile): string {
    const { kind, games } = file;
    if (kind === 'file') return countContents(file);
    return games > 1 ? `${records[kind]} · ${records.chapters(games)}` : records[kind];
  }

  async function remove(file: StoredFile): Promise<void> {
    const bytes = await store.bytes(FILES, file.id);
    await catalogue.remove(file.id);
    ondelete(() => store.put(FILES, file.id, file, { bytes }));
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
            href={addressOfFile(file)}
            position={parsed.ok ? parsed.value : emptyPosition()}
            title={file.name}
          >
            <p>{describeContents(file)}</p>
            <p class="muted">{describeBoard(file.preview)}</p>
            <p class="muted">{formatDateTime(file.savedAt)}</p>
            {#if store.stateOf(FILES, file.id) === 'unsaved'}<SaveState state="unsaved" />{/if}
          </Summary>
          <IconButton icon="trash" label="{t.delete}: {file.name}" onclick={() => remove(file)} />
        </li>
      {/each}
    </ul>
    {#if matching.length > limit}
      <button class="button" onclick={() => (limit += PAGE)}>{t.more}</button>
    {/if}
  {:else if files}
    <p class="empty">{query.trim() ? t.noMatch : t.noFiles}</p>
  {/if}
</section>
{#if query.trim() && opened.length > 0}
  {#await catalogue.search(opened, query, PAGE) then { first: games }}
    {#if games.length > 0}
      <section class="fields tight">
        <h2>{t.inFiles}</h2>
        <GameListing {games} />
      </section>
    {/if}
  {/await}
{/if}
