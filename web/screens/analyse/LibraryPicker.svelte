<!-- @component Chooses a played game, or all the games of a file or a study. -->
<script lang="ts">
  import type { GameTree } from '../../../lib/records/tree.ts';
  import { formatDateTime } from '../../base/i18n/format.ts';
  import { headingOf } from '../../model/files/describe.ts';
  import { listFiles } from '../../model/files/file-store.ts';
  import { t as records } from '../../model/files/messages.ts';
  import { treeOfPlayed } from '../../model/files/played-tree.ts';
  import { loadSource } from '../../model/files/source.ts';
  import { listGames } from '../../model/games/game-store.ts';
  import { useServices } from '../../model/services.ts';
  import { useCatalogue } from '../../parts/library/catalogue.ts';
  import { t } from './study-messages.ts';

  type Props = { room: number; onpick: (games: readonly GameTree[]) => void };
  const { room, onpick }: Props = $props();
  const uses = { store: useServices().store, catalogue: useCatalogue() };

  const LATEST_GAMES = 30;

  let chosen = $state('');
  let isLoading = $state(false);
  let problem = $state<string>();

  async function list(): Promise<[path: string, name: string][]> {
    const files = await listFiles(uses.store);
    const games = await listGames(uses.store, LATEST_GAMES, () => true);
    return [
      ...files
        .filter(({ kind, games }) => kind !== 'lesson' && games <= room)
        .map(({ id, name, games }): [string, string] => [
          `study/${id}`,
          games > 1 ? `${name} · ${records.chapters(games)}` : name,
        ]),
      ...games.map((played): [string, string] => [
        `game/${played.id}`,
        `${headingOf(treeOfPlayed(played).info)} · ${formatDateTime(played.startedAt)}`,
      ]),
    ];
  }
  const listing = list();

  async function pick(): Promise<void> {
    isLoading = true;
    const source = await loadSource(uses, chosen);
    isLoading = false;
    if (typeof source === 'string') problem = source;
    else onpick(source.chapters ?? [source.game]);
  }
</script>

{#await listing then items}
  {#if items.length > 0}
    <div class="field-with-button">
      <select aria-label={t.fromLibrary} bind:value={chosen}>
        <option value="">{t.fromLibrary}</option>
        {#each items as [path, name] (path)}<option value={path}>{name}</option>{/each}
      </select>
      <button class="button" disabled={!chosen || isLoading} onclick={pick}>{t.add}</button>
    </div>
    {#if problem}<p class="notice error" role="alert">{problem}</p>{/if}
  {/if}
{/await}
