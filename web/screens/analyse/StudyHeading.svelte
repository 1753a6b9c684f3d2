<!-- @component What is on the board and where it came from, and where to take it next. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { formatList } from '../../base/i18n/format.ts';
  import { addressOf, type GamePath, type StudyPath } from '../../base/routes/routes.ts';
  import { detailsOf, headingOf, titleOfChapter } from '../../model/files/describe.ts';
  import { t as records } from '../../model/files/messages.ts';
  import { placeOf } from '../../model/files/place-in-game.ts';
  import { pathOfChapter, type Source } from '../../model/files/source.ts';
  import { useServices } from '../../model/services.ts';
  import { describeBoard } from '../../model/wording/describe.ts';
  import { t as play } from '../../model/wording/game-messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import ShareDialog from '../../parts/library/ShareDialog.svelte';
  import SaveState from '../../parts/library/SaveState.svelte';
  import Icon from '../../ui/controls/Icon.svelte';
  import { openChapter } from './chapters.ts';
  import ChaptersDialog from './ChaptersDialog.svelte';
  import { pathOfWalk } from './explorer-address.ts';
  import { t as handOut } from './hand-out-messages.ts';
  import HandOutDialog from './HandOutDialog.svelte';
  import { t } from './messages.ts';
  import PlayOnDialog from './PlayOnDialog.svelte';
  import type { Study } from './study.svelte.ts';
  import type { StudyAutosave } from './study-autosave.svelte.ts';
  import { t as words } from './study-messages.ts';
  import UndoButtons from './UndoButtons.svelte';

  interface Props {
    study: Study;
    source: Source;
    autosave: StudyAutosave;
    canPlayOn: boolean;
    /** Sets up a position for a new chapter. */
    onsetup: () => void;
  }

  const { study, source, autosave, canPlayOn, onsetup }: Props = $props();
  const { router } = useServices();

  let dialog = $state<'share' | 'play' | 'chapters' | 'hand-out'>();

  const { game, chapters } = $derived(study);
  const file = $derived(source.file?.kind === 'file' ? source.file : undefined);
  const guesses = $derived.by(() => {
    const { rule, size, charset } = file?.notes.guesses ?? {};
    // Of a file's games, some may state their rule and others not.
    return [
      rule && game.ruleIsGuess && rules.rule[rule],
      size && `${size}×${size}`,
      charset?.toUpperCase(),
    ].flatMap((each) => each || []);
  });

  const path = $derived.by((): GamePath => {
    if (autosave.id) return pathOfChapter(`study/${autosave.id}`, study.at);
    return source.chapters ? pathOfChapter(source.path, study.at) : source.path;
  });

  // The address follows the study and its chapter, so that a reload comes back to them.
  const { route } = router;
  let named = untrack(() => source.path);
  $effect(() => {
    const shown = (!autosave.state && pathOfWalk(source.path, study)) || path;
    if (shown !== named && router.route === route)
      router.rename(addressOf('analyse', (named = shown)));
  });

  /** The lesson and the sheet read a stored study, so this starts one if there is none. */
  async function save(): Promise<StudyPath> {
    if (!autosave.state && (study.canUndo || !source.chapters)) autosave.keep(chapters);
    await autosave.flush();
    return pathOfChapter(path, 0);
  }

  async function review(): Promise<void> {
    // Moves made in the explorer are not saved yet, and the review reads what is.
    if (study.canUndo) await save();
    router.go(addressOf('review', study.isInVariation ? `${path}@${placeOf(study.path)}` : path));
  }
</script>

<div class="fields tight">
  <div class="bar">
    <div class="grow">
      <h1>{game.info.study || headingOf(game.info) || file?.name || t.title}</h1>
      <p class="muted small-print breaks">
        {[describeBoard(game), ...detailsOf(game.info)].join(' · ')}
      </p>
      {#if autosave.state}
        <SaveState state={autosave.state} />
      {:else if file && guesses.length > 0}
        <p class="muted small-print breaks">
          {records.guessed(formatList(guesses))}
          <a href={addressOf('file', file.id)}>{records.change}</a>
        </p>
      {/if}
    </div>
    <UndoButtons {study} />
  </div>
  <div class="buttons fill">
    <button class="button small" disabled={!canPlayOn} onclick={() => (dialog = 'play')}>
      {t.playOn}
    </button>
    <button class="button small" disabled={study.line.length < 2} onclick={review}>
      {play.review}
    </button>
    <button class="button small" onclick={() => (dialog = 'share')}>
      <Icon name="share" />{records.share}
    </button>
  </div>
  <div class="buttons fill">
    {#if chapters.length > 1}
      <select
        aria-label={words.chapter}
        bind:value={() => study.at, (at) => openChapter(study, at)}
      >
        {#each chapters as { info }, index (index)}
          <option value={index}>{index + 1}. {titleOfChapter(info, index)}</option>
        {/each}
      </select>
    {/if}
    <button class="button small" onclick={() => (dialog = 'chapters')}>{words.chapters}</button>
    <button class="button small" onclick={() => (dialog = 'hand-out')}>{handOut.handOut}</button>
  </div>
</div>
{#if dialog === 'share'}
  <ShareDialog {game} {chapters} path={study.path} onclose={() => (dialog = undefined)} />
{:else if dialog === 'chapters'}
  <ChaptersDialog {study} {onsetup} onclose={() => (dialog = undefined)} />
{:else if dialog === 'hand-out'}
  <HandOutDialog {study} {save} onclose={() => (dialog = undefined)} />
{:else if dialog === 'play'}
  <PlayOnDialog {study} onclose={() => (dialog = undefined)} />
{/if}

<style>
  .buttons > select {
    flex: 9 1 7rem;
    width: 0;
    min-height: 2.25rem;
    font-size: var(--type-s);
  }
</style>
