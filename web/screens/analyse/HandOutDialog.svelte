<!-- @component What a pupil is asked in this chapter, and the ways to hand the study out. -->
<script lang="ts">
  import { answerTo, hasAnswer, questionOf } from '../../../lib/lessons/question.ts';
  import { writeLink } from '../../../lib/records/link.ts';
  import { writeSgf } from '../../../lib/records/sgf/write.ts';
  import { formatList } from '../../base/i18n/format.ts';
  import { addressOf, type StudyPath } from '../../base/routes/routes.ts';
  import { titleOfChapter, titleOfStudy } from '../../model/files/describe.ts';
  import { forPupil } from '../../model/files/hand-out.ts';
  import { t as records } from '../../model/files/messages.ts';
  import { useServices } from '../../model/services.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import BoardDrawing from '../../ui/board/BoardDrawing.svelte';
  import CopyField from '../../ui/controls/CopyField.svelte';
  import Dialog from '../../ui/controls/Dialog.svelte';
  import { download } from '../../ui/controls/files.ts';
  import { startHere } from './annotate.ts';
  import { t } from './hand-out-messages.ts';
  import type { Study } from './study.svelte.ts';

  type Props = { study: Study; save: () => Promise<StudyPath>; onclose: () => void };
  const { study, save, onclose }: Props = $props();
  const { router } = useServices();

  // The nodes change in place, so it is the path that tells of an edit.
  const chapters = $derived(study.path && forPupil(study.chapters));
  const questions = $derived(chapters.map(questionOf));
  const { start, position, tries } = $derived(questions[study.at]);
  const right = $derived(tries.filter(({ isRight }) => isRight).map(({ move }) => move));
  const toFind = $derived(answerTo({ tries }).length);
  const unanswered = $derived(
    questions.flatMap((each, at) => (hasAnswer(each) ? [] : `${at + 1}`)),
  );
  const link = $derived(writeLink(...chapters));

  function saveFile(): void {
    const name = `${titleOfStudy(chapters) ?? 'wuzi'} (${records.lesson}).sgf`;
    download(name, new TextEncoder().encode(chapters.map(writeSgf).join('')));
  }

  async function open(screen: 'lesson' | 'sheet'): Promise<void> {
    router.go(addressOf(screen, await save()));
  }
</script>

<Dialog title={t.handOut} {onclose}>
  <div>
    {#if link.ok}
      <CopyField
        label={t.link}
        text={new URL(addressOf('lesson', `link/${link.value}`), location.href).href}
      />
      <p class="field-note">{t.linkNote}</p>
    {:else}
      <p class="notice" role="alert">{t.tooLong}</p>
    {/if}
  </div>
  <div class="buttons fill">
    <button class={['button', { primary: !link.ok }]} onclick={saveFile}>{t.file}</button>
    <button class="button" onclick={() => open('lesson')}>{t.tryIt}</button>
    <button class="button" onclick={() => open('sheet')}>{t.print}</button>
  </div>
  {#if unanswered.length > 0 && chapters.length > 1}
    <p class="notice">{t.unanswered(formatList(unanswered))}</p>
  {/if}
  <section class="fields tight">
    <h3 class="breaks">{titleOfChapter(study.game.info, study.at)}</h3>
    <div class="question">
      <BoardDrawing size={position.size} stones={position.stones} />
      <div class="fields tight">
        <p class="small-print" role="status">
          {right.length > 0
            ? t.asks(rules.colour[position.toMove], right.join(', '))
            : t.asksNothing}
          {#if toFind > 1}{t.toFind(toFind)}{/if}
        </p>
        {#if start !== study.node}
          <button class="button small" onclick={() => startHere(study)}>{t.startHere}</button>
        {/if}
      </div>
    </div>
    <label>
      <span class="field-label">{t.otherwise}</span>
      <input
        type="text"
        bind:value={
          () => study.game.info.otherwise ?? '', (otherwise) => study.setInfo({ otherwise })
        }
      />
    </label>
    <p class="muted small-print">{t.howItWorks}</p>
  </section>
</Dialog>

<style>
  section {
    padding-top: 1rem;
    border-top: 1px solid var(--border);
  }
  .question {
    display: grid;
    grid-template-columns: 6.5rem minmax(0, 1fr);
    align-items: center;
    gap: 0.875rem;
  }
</style>
