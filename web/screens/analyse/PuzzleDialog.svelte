<!-- @component Has the solver check the position on the board, and keeps it as a puzzle if it wins. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { confirmProblem, type Confirmed } from '../../../lib/puzzles/confirm.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { t as engineWords } from '../../model/engine/messages.ts';
  import { addOwnPuzzles, OWN_PUZZLES, ownPuzzleId } from '../../model/puzzles/own-puzzles.ts';
  import { useServices } from '../../model/services.ts';
  import { t as games } from '../../model/games/messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import { t as status } from '../../model/wording/status-messages.ts';
  import { t as puzzles } from '../../parts/puzzles/messages.ts';
  import Dialog from '../../ui/controls/Dialog.svelte';
  import { addProblem, roomIn } from './chapters.ts';
  import { t } from './hand-out-messages.ts';
  import { t as board } from './messages.ts';
  import type { Study } from './study.svelte.ts';

  const { study, onclose }: { study: Study; onclose: () => void } = $props();
  const { engine, store } = useServices();

  const { position, game } = untrack(() => ({ position: study.position, game: study.game }));
  const { rule } = game;
  const side = $derived(rules.colour[position.toMove]);
  const leaving = new AbortController();
  onDestroy(() => leaving.abort());
  const confirming = engine
    .forHelp()
    .then((solver) => confirmProblem(solver, { position, rule }, { signal: leaving.signal }));

  let title = $state(game.info.title ?? '');
  let isKept = $state(false);

  async function keep({ lines }: Confirmed): Promise<void> {
    const answers = { right: lines.map(([first]) => first), line: [...lines[0]] };
    await addOwnPuzzles(store, [{ position, rule, title: title.trim(), answers }]);
    isKept = true;
  }

  function addChapter({ lines }: Confirmed): void {
    addProblem(study, lines, { title, task: puzzles.tasks.win });
    onclose();
  }
</script>

<Dialog title={t.makePuzzle} {onclose}>
  <div class="fields tight" role="status">
    {#await confirming}
      <p>{engine.backend ? t.confirming : status.loading}</p>
      <progress aria-label={t.confirming}></progress>
    {:then found}
      {#if typeof found === 'string'}
        <p class="notice error">{t.refused[found](side)}</p>
      {:else}
        {const [line, ...others] = found.lines}
        <p>{t.confirmed(side, line.join(' '))}</p>
        {#if others.length > 0}
          <p class="notice">
            {t.othersWin(others.map(([first]) => first).join(', ') + (found.hasMore ? '…' : ''))}
          </p>
        {:else if found.undecided.length === 0}
          <p class="notice good">{t.noOther}</p>
        {/if}
        {#if found.undecided.length > 0}
          <p class="notice">{t.undecided(found.undecided.join(', '))}</p>
        {/if}
      {/if}
    {:catch}
      <p class="notice error">{engine.isHelpOff ? engineWords.helpIsOff : engineWords.failed}</p>
    {/await}
  </div>
  {#await confirming.catch(() => 'unknown' as const) then found}
    {#if typeof found !== 'string'}
      <label>
        <span class="field-label">{board.name}</span>
        <input type="text" maxlength="100" bind:value={title} disabled={isKept} />
      </label>
      <div class="buttons fill">
        {#if isKept}
          <a class="button primary" href={addressOf('puzzles', ownPuzzleId(position, rule))}>
            {t.solveIt}
          </a>
        {:else}
          <button class="button primary" onclick={() => keep(found)}>{t.keepPuzzle}</button>
        {/if}
        <button class="button" disabled={roomIn(study) === 0} onclick={() => addChapter(found)}>
          {t.asChapter}
        </button>
      </div>
      {#if isKept}
        {const isUnsaved = $derived(store.stateOf(OWN_PUZZLES, '') === 'unsaved')}
        <p class="small-print" role="status">{isUnsaved ? games.saveState.unsaved : t.kept}</p>
      {/if}
    {/if}
  {/await}
</Dialog>
