<script lang="ts">
  import { untrack } from 'svelte';
  import { addressOf } from '../../base/routes/routes.ts';
  import { t as engineWords } from '../../model/engine/messages.ts';
  import { useServices } from '../../model/services.ts';
  import { t as play } from '../../model/wording/game-messages.ts';
  import { useCatalogue } from '../../parts/library/catalogue.ts';
  import Loading from '../../ui/page/Loading.svelte';
  import Problem from '../../ui/page/Problem.svelte';
  import { t } from './messages.ts';
  import Overview from './Overview.svelte';
  import PuzzleScreen from './PuzzleScreen.svelte';
  import PuzzleSheet from './PuzzleSheet.svelte';
  import { loadStanding, serve, type Lack, type Served } from './serve.ts';
  import { usePuzzleSet } from './shipped-set.ts';

  const { argument }: { argument: string } = $props();
  const { store, timers, engine } = useServices();
  const uses = { store, timers, set: usePuzzleSet(), catalogue: useCatalogue() };

  let shown = $state.raw<Served | Lack | 'overview' | 'unreachable'>();
  let isLoading = $state(false);
  /** What is served follows from the results, so a puzzle left without one would come again. */
  const passed: string[] = [];

  /** The last puzzle stays until the next is here, so that the board does not blink. */
  async function load(): Promise<void> {
    if (isLoading) return;
    isLoading = true;
    shown = await (argument === 'all'
      ? loadStanding(store).then(() => 'overview' as const)
      : serve(uses, argument, passed).catch(() => 'unreachable' as const));
    isLoading = false;
  }
  const sheet = $derived(/^sheet(?:\/(.*))?$/.exec(argument));
  if (!untrack(() => sheet)) void load();

  /** As on a new page: the view starts at the top, and so does a keyboard or a screen reader. */
  async function loadNext(): Promise<void> {
    if (typeof shown === 'object') passed.push(shown.puzzle.id);
    await load();
    scrollTo(0, 0);
    document.querySelector('main')?.focus({ preventScroll: true });
  }
</script>

{#if sheet}
  <PuzzleSheet ids={sheet[1]?.match(/[\w-]+/g) ?? []} />
{:else if shown === 'overview'}
  <Overview />
{:else if !shown || (shown === 'unreachable' && isLoading)}
  <Loading />
{:else if shown === 'unreachable'}
  <Problem title={t.title} text={t.unreachable} way={play.retry} to={load} />
{:else if typeof shown === 'string' || engine.isHelpOff}
  <Problem
    title={t.title}
    text={typeof shown === 'string' ? t.lack[shown] : engineWords.helpIsOff}
    way={t.all}
    to={addressOf('puzzles', 'all')}
  />
{:else}
  {#key shown}<PuzzleScreen served={shown} {isLoading} onnext={loadNext} />{/key}
{/if}
