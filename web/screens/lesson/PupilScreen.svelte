<!-- @component A coach's study as a lesson: a step for each chapter, and then how it went. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fnv1a } from '../../../lib/base/hash.ts';
  import { questionOf } from '../../../lib/lessons/question.ts';
  import { writeSgf } from '../../../lib/records/sgf/write.ts';
  import type { GameTree } from '../../../lib/records/tree.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { titleOfChapter, titleOfStudy } from '../../model/files/describe.ts';
  import { isForPupil } from '../../model/files/hand-out.ts';
  import { t as records } from '../../model/files/messages.ts';
  import { pathOfChapter, type Source } from '../../model/files/source.ts';
  import { LESSON_STARS, noteSlip, noteSolved, STARS_AT_STAKE } from '../../model/lessons/stars.ts';
  import { useServices, useStored } from '../../model/services.ts';
  import { noteMarks } from '../../parts/board/note-marks.ts';
  import { lastMark } from '../../parts/board/position-marks.ts';
  import LessonPlayer from '../../parts/lesson/LessonPlayer.svelte';
  import { t as lessons } from '../../parts/lesson/messages.ts';
  import type { Step } from '../../parts/lesson/step.ts';
  import StepList from '../../parts/lesson/StepList.svelte';
  import { t } from './messages.ts';

  const props: { source: Source; chapters: readonly GameTree[] } = $props();
  const { source, chapters } = untrack(() => props);
  const { router, store } = useServices();
  const stored = useStored(LESSON_STARS);
  const atStake = useStored(STARS_AT_STAKE);

  /** It has no goal, so the engine is never asked. */
  function stepOf(game: GameTree): Step {
    const { start, ...exercise } = questionOf(game);
    const marks = [...noteMarks(start), ...lastMark(start.move)];
    return { ...exercise, task: start.notes?.comment ?? '', marks, isFromCoach: true };
  }

  // When a lesson is sent again, a chapter keeps its stars unless its moves or notes have changed.
  const keys = chapters.map(
    (game) => `study/${fnv1a(writeSgf({ ...game, info: {} })).toString(36)}`,
  );
  const title = $derived(titleOfStudy(chapters) ?? records.lesson);
  const steps = $derived(chapters.map(stepOf));
  const stars = $derived(keys.map((key) => stored.current[key] ?? 0));
  const done = $derived(stars.filter(Boolean).length);
  /** Only a coach who is trying their own study has a way back to it. */
  const back = $derived(
    isForPupil(source.game.info)
      ? undefined
      : { href: addressOf('analyse', pathOfChapter(source.path, 0)), label: t.back },
  );

  // Without a chapter's number it opens at the first that is not done.
  let at: number | undefined = $state(
    untrack(() => chapters.indexOf(source.game) || Math.max(0, stars.indexOf(0))),
  );

  function go(index: number | undefined): void {
    at = index;
    router.rename(addressOf('lesson', pathOfChapter(source.path, index ?? 0)));
  }
</script>

{#if at === undefined}
  <div class="page narrow">
    <hgroup tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
      <h1>{done === steps.length ? t.finished : t.solved(done, steps.length)}</h1>
      <p>{title}</p>
    </hgroup>
    <StepList {stars} {at} onchoose={go} />
    <div class="buttons fill">
      <button class="button" onclick={() => go(Math.max(0, stars.indexOf(0)))}>
        {lessons.again}
      </button>
      {#if back}
        <a class="button primary" href={back.href}>{back.label}</a>
      {:else}
        <a class="button primary" href={addressOf('puzzles')}>{t.more}</a>
      {/if}
    </div>
  </div>
{:else}
  <LessonPlayer
    {title}
    subtitle={chapters.length > 1 ? titleOfChapter(chapters[at].info, at) : undefined}
    {back}
    {steps}
    {stars}
    {at}
    atStake={atStake.current[keys[at]]}
    onslip={(index, left) => noteSlip(store, keys[index], left)}
    onsolve={(index, won) => noteSolved(store, keys[index], won)}
    ongo={go}
  />
{/if}

<style>
  .page {
    padding-top: clamp(1rem, 18dvh, 9rem);
    text-align: center;
  }
  hgroup {
    outline: none;
  }
</style>
