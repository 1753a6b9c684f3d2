<script lang="ts">
  import { liveGame } from '../../model/online/live-game.svelte.ts';
  import Problem from '../../ui/page/Problem.svelte';
  import { t as analyse } from '../analyse/messages.ts';
  import { changeFilter, findPuzzle, loadCollection } from './collection.ts';
  import { t } from './messages.ts';
  import PuzzleList from './PuzzleList.svelte';
  import PuzzleScreen from './PuzzleScreen.svelte';

  const { argument }: { argument: string } = $props();

  async function load(): Promise<void> {
    await loadCollection();
    if (argument === 'own') changeFilter({ kind: 'own' });
  }
</script>

{#await load() then}
  {const puzzle = $derived(findPuzzle(argument))}
  {#if argument === '' || argument === 'own'}
    <PuzzleList />
  {:else if !puzzle || liveGame.id}
    <Problem
      title={t.title}
      text={puzzle ? analyse.helpIsOff : t.missing}
      way={t.all}
      to="#/puzzles"
    />
  {:else}
    <PuzzleScreen {puzzle} />
  {/if}
{/await}
