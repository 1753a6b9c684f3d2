<script lang="ts">
  import { addressOf } from '../../base/routes/routes.ts';
  import { t as engineWords } from '../../model/engine/messages.ts';
  import { useServices } from '../../model/services.ts';
  import Problem from '../../ui/page/Problem.svelte';
  import { findPuzzle, loadCollection } from './collection.ts';
  import { t } from './messages.ts';
  import { PUZZLE_FILTER } from './progress.ts';
  import PuzzleList from './PuzzleList.svelte';
  import PuzzleScreen from './PuzzleScreen.svelte';

  const { argument }: { argument: string } = $props();
  const { store, engine } = useServices();

  async function load(): Promise<void> {
    await loadCollection(store);
    if (argument === 'own') store.value(PUZZLE_FILTER).fields.kind = 'own';
  }
</script>

{#await load() then}
  {const puzzle = $derived(findPuzzle(store, argument))}
  {#if argument === '' || argument === 'own'}
    <PuzzleList />
  {:else if !puzzle || engine.isHelpOff}
    <Problem
      title={t.title}
      text={puzzle ? engineWords.helpIsOff : t.missing}
      way={t.all}
      to={addressOf('puzzles')}
    />
  {:else}
    <PuzzleScreen {puzzle} />
  {/if}
{/await}
