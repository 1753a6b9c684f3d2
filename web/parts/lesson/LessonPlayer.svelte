<!--
  @component
  A lesson of steps to solve on the board. It knows no course and stores nothing: it is given the
  steps and their stars, and reports what is won and where the person wants to go.
-->
<script lang="ts">
  import type { Address } from '../../base/routes/routes.ts';
  import '../../ui/board/layout.css';
  import Icon from '../../ui/controls/Icon.svelte';
  import type { Step } from './step.ts';
  import StepList from './StepList.svelte';
  import StepPlayer from './StepPlayer.svelte';

  interface Props {
    title: string;
    /** The open step's own name. */
    subtitle?: string;
    back?: { href: Address; label: string };
    steps: readonly Step[];
    /** For each step, and 0 where it is not done. */
    stars: readonly number[];
    /** The index of the open step. */
    at: number;
    /** What the open step can still win, if an earlier visit cost some. */
    atStake?: number;
    /** A wrong move or a hint leaves this many stars to win. */
    onslip?: (index: number, stars: number) => void;
    onsolve: (index: number, stars: number) => void;
    /** Without an index, the lesson is over. */
    ongo: (index: number | undefined) => void;
  }

  const { title, subtitle, back, steps, stars, at, atStake, onslip, onsolve, ongo }: Props =
    $props();

  /** Choosing the open step starts it again. */
  let visit = $state(0);

  function go(index: number | undefined): void {
    visit++;
    scrollTo(0, 0);
    ongo(index);
  }

  /** After the last step come any that were skipped. */
  function goOn(): void {
    // A pupil who skips the last step is not sent round again.
    const isGivenUp = stars[at] === 0 && steps[at].isFromCoach;
    const skipped = isGivenUp ? -1 : stars.findIndex((won, index) => won === 0 && index !== at);
    if (at + 1 < steps.length) go(at + 1);
    else go(skipped < 0 ? undefined : skipped);
  }
</script>

<div class="board-layout">
  <header>
    <div class="bar">
      {#if back}
        <a class="button quiet icon" href={back.href} aria-label={back.label} title={back.label}>
          <Icon name="previous" />
        </a>
      {/if}
      <hgroup class={{ alone: !back }}>
        <h1>{title}</h1>
        {#if subtitle}<p>{subtitle}</p>{/if}
      </hgroup>
    </div>
    {#if steps.length > 1}<StepList {stars} {at} onchoose={go} />{/if}
  </header>
  {#key `${at} ${visit}`}
    <StepPlayer
      step={steps[at]}
      takesFocus={visit > 0}
      {atStake}
      onslip={(left) => onslip?.(at, left)}
      onsolve={(won) => onsolve(at, won)}
      onnext={goOn}
    />
  {/key}
</div>

<style>
  .board-layout {
    gap: 0.5rem;
    max-width: max(20rem, 100dvh - 19rem - var(--bar-height));
    padding-bottom: 0.5rem;
  }
  header {
    display: grid;
    gap: 0.125rem;
  }
  h1 {
    font-size: var(--type-l);
  }
  hgroup > * {
    display: -webkit-box;
    margin: 0;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .alone {
    padding-inline: 0.375rem;
  }
  a.button.icon {
    min-width: 2.25rem;
    min-height: 2.25rem;
  }
  @media (min-aspect-ratio: 6/5) {
    .board-layout {
      grid-template-rows: auto minmax(0, 1fr);
      gap: 0.5rem var(--gap);
      max-width: none;
      padding: 0;
    }
    header {
      grid-area: 1 / 2;
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 40rem) {
    .board-layout {
      grid-template-rows: 2fr 3fr;
      row-gap: 1rem;
    }
    header {
      align-self: end;
      gap: 0.75rem;
    }
    h1 {
      font-size: var(--type-xl);
    }
  }
</style>
