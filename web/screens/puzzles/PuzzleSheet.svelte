<!-- @component A sheet of puzzles that the person chooses. Its address lists them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Puzzle } from '../../../lib/puzzles/puzzle.ts';
  import { isTheme, THEMES } from '../../../lib/puzzles/themes.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { themeName } from '../../model/puzzles/theme-name.ts';
  import { useServices } from '../../model/services.ts';
  import RuleSelect from '../../parts/setup/RuleSelect.svelte';
  import Sheet from '../../parts/sheet/Sheet.svelte';
  import Select from '../../ui/controls/Select.svelte';
  import { chosenRule } from './chosen-rule.ts';
  import { t as puzzles } from './messages.ts';
  import { loadStanding } from './serve.ts';
  import { choosePuzzles, findPuzzles, LEVELS, MOST_ON_SHEET } from './sheet-choice.ts';
  import { problemOfPuzzle, type SheetWish } from './sheet-choice.ts';
  import { t } from './sheet-messages.ts';
  import { usePuzzleSet } from './shipped-set.ts';

  const { ids }: { ids: readonly string[] } = $props();
  const { store, router, timers } = useServices();
  const uses = { store, set: usePuzzleSet() };

  const AT_A_TIME = 6;
  const KINDS = ['any', ...THEMES, 'own'] as const;

  const wish: { -readonly [Field in keyof SheetWish]: SheetWish[Field] } = $state({
    kind: 'any',
    rule: chosenRule(store),
    level: 'easy',
  });
  let chosen = $state.raw<readonly Puzzle[]>([]);
  let isLoading = $state(false);
  let trouble = $state<string>();
  const { route } = router;

  function show(shown: readonly Puzzle[]): void {
    chosen = shown;
    if (router.route === route)
      router.rename(addressOf('puzzles', `sheet/${shown.map(({ id }) => id).join()}`));
  }

  async function add(find: () => Promise<Puzzle[]>, whenNone?: string): Promise<void> {
    if (isLoading) return;
    isLoading = true;
    const found = await find().catch(() => undefined);
    trouble = !found ? puzzles.unreachable : found.length === 0 ? whenNone : undefined;
    if (found) show([...chosen, ...found]);
    isLoading = false;
  }

  function addMore(): void {
    const count = Math.min(AT_A_TIME - (chosen.length % AT_A_TIME), MOST_ON_SHEET - chosen.length);
    void add(() => choosePuzzles(uses, wish, { chosen, count, seed: timers.now() }), t.noneLeft);
  }

  void add(
    async () => {
      await loadStanding(store);
      wish.rule = chosenRule(store);
      return findPuzzles(uses, ids);
    },
    untrack(() => (ids.length > 0 ? puzzles.lack.missing : undefined)),
  );
</script>

<Sheet
  title={puzzles.title}
  problems={chosen.map(problemOfPuzzle)}
  onremove={(index) => show(chosen.toSpliced(index, 1))}
>
  <div class="card field-row">
    <Select
      label={t.kind}
      options={KINDS}
      name={(kind) => (isTheme(kind) ? themeName(kind) : kind === 'own' ? puzzles.own : t.any)}
      bind:value={wish.kind}
    />
    {#if wish.kind !== 'own'}
      <RuleSelect bind:value={wish.rule} />
      <Select label={t.level} options={LEVELS} name={t.levels} bind:value={wish.level} />
    {/if}
    <button
      class={['button', { primary: chosen.length === 0 }]}
      disabled={chosen.length >= MOST_ON_SHEET}
      aria-disabled={isLoading}
      onclick={addMore}
    >
      {t.add(AT_A_TIME - (chosen.length % AT_A_TIME))}
    </button>
  </div>
  <p class={trouble ? 'notice' : 'muted small-print'} role="status">
    {trouble ?? t.count(chosen.length)}
  </p>
</Sheet>
