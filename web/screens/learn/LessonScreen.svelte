<!-- @component One lesson of the course: its steps, and then its ending. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Lesson } from '../../../lib/review/reason.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { t as lessons } from '../../model/lessons/messages.ts';
  import {
    LESSON_STARS,
    noteSlip,
    noteSolved,
    progressIn,
    STARS_AT_STAKE,
    stepName,
  } from '../../model/lessons/stars.ts';
  import { useServices, useStored } from '../../model/services.ts';
  import LessonPlayer from '../../parts/lesson/LessonPlayer.svelte';
  import { stepsOf } from './course.ts';
  import LessonEnding from './LessonEnding.svelte';
  import { t } from './messages.ts';

  /** Without a step's index it opens at the first that is not done. */
  const { lesson, step }: { lesson: Lesson; step: number | undefined } = $props();

  const { router, store } = useServices();
  const stars = useStored(LESSON_STARS);
  const atStake = useStored(STARS_AT_STAKE);
  const steps = $derived(stepsOf(lesson));
  const won = $derived(progressIn(stars.current, lesson).steps);
  let at: number | undefined = $state(untrack(() => step ?? Math.max(0, won.indexOf(0))));

  function go(index: number | undefined): void {
    at = index;
    // The steps share one entry in the history, so Back leaves the lesson.
    router.rename(addressOf('learn', index === undefined ? lesson : `${lesson}/${index + 1}`));
  }
</script>

{#if at === undefined}
  <LessonEnding {lesson} stars={stars.current} onrepeat={go} />
{:else}
  <LessonPlayer
    title={lessons.name[lesson]}
    back={{ href: addressOf('learn'), label: t.all }}
    {steps}
    stars={won}
    {at}
    atStake={atStake.current[stepName(lesson, at + 1)]}
    onslip={(index, left) => noteSlip(store, stepName(lesson, index + 1), left)}
    onsolve={(index, count) => noteSolved(store, stepName(lesson, index + 1), count)}
    ongo={go}
  />
{/if}
