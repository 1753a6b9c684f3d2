<!-- @component What is on the board and where it came from, and where to take it next. -->
<script lang="ts">
  import { formatList } from '../../base/i18n/format.ts';
  import { addressOf, type GamePath } from '../../base/routes/routes.ts';
  import { detailsOf, headingOf } from '../../model/files/describe.ts';
  import { t as records } from '../../model/files/messages.ts';
  import { placeOf } from '../../model/files/place-in-game.ts';
  import type { Source } from '../../model/files/source.ts';
  import { useServices } from '../../model/services.ts';
  import { describeBoard } from '../../model/wording/describe.ts';
  import { t as play } from '../../model/wording/game-messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import ShareDialog from '../../parts/library/ShareDialog.svelte';
  import SaveState from '../../parts/library/SaveState.svelte';
  import Icon from '../../ui/controls/Icon.svelte';
  import { t } from './messages.ts';
  import PlayOnDialog from './PlayOnDialog.svelte';
  import type { Study } from './study.svelte.ts';
  import type { StudyAutosave } from './study-autosave.svelte.ts';
  import UndoButtons from './UndoButtons.svelte';

  interface Props {
    study: Study;
    source: Source;
    autosave: StudyAutosave;
    canPlayOn: boolean;
  }

  const { study, source, autosave, canPlayOn }: Props = $props();
  const { router } = useServices();

  let dialog = $state<'share' | 'play'>();

  const { game } = $derived(study);
  const file = $derived(source.file?.kind === 'file' ? source.file : undefined);
  const guesses = $derived.by(() => {
    const { rule, size, charset } = file?.notes.guesses ?? {};
    return [rule && rules.rule[rule], size && `${size}×${size}`, charset?.toUpperCase()].flatMap(
      (each) => each || [],
    );
  });

  async function review(): Promise<void> {
    // Moves made in the explorer are not saved yet, and the review reads what is.
    if (study.canUndo && !autosave.state) autosave.keep(game);
    await autosave.flush();
    const path: GamePath = autosave.id ? `study/${autosave.id}` : source.path;
    router.go(addressOf('review', study.isInVariation ? `${path}@${placeOf(study.path)}` : path));
  }
</script>

<div class="fields tight">
  <div class="bar">
    <div class="grow">
      <h1>{headingOf(game.info) || file?.name || t.title}</h1>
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
</div>
{#if dialog === 'share'}
  <ShareDialog {game} path={study.path} onclose={() => (dialog = undefined)} />
{:else if dialog === 'play'}
  <PlayOnDialog {study} onclose={() => (dialog = undefined)} />
{/if}
