<script lang="ts">
  import { LESSON_STARS, LESSONS, STARS_AT_STAKE, STEP_COUNTS } from '../../model/lessons/stars.ts';
  import { useStored } from '../../model/services.ts';
  import NotFound from '../../ui/page/NotFound.svelte';
  import CourseScreen from './CourseScreen.svelte';
  import LessonScreen from './LessonScreen.svelte';

  const { argument }: { argument: string } = $props();

  const stars = useStored(LESSON_STARS);
  const atStake = useStored(STARS_AT_STAKE);
  const [, name, number] = $derived(/^([^/]+)(?:\/([1-9]\d*))?$/.exec(argument) ?? []);
  const lesson = $derived(LESSONS.find((each) => each === name));
  const step = $derived(number ? Number(number) - 1 : undefined);
</script>

{#await Promise.all([stars.load(), atStake.load()]) then}
  {#if !argument}
    <CourseScreen stars={stars.current} />
  {:else if lesson && (step ?? 0) < STEP_COUNTS[lesson]}
    <LessonScreen {lesson} {step} />
  {:else}
    <NotFound />
  {/if}
{/await}
