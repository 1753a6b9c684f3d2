<!-- @component A board on which any task is played against the judge. It stores nothing. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import type { Puzzle, Task } from '../../../lib/puzzles/puzzle.ts';
  import { foulAt, isLegal } from '../../../lib/rules/foul.ts';
  import type { Point } from '../../../lib/rules/point.ts';
  import { t as engine } from '../../model/engine/messages.ts';
  import { addressOfPosition } from '../../model/files/source.ts';
  import { Attempt } from '../../model/puzzles/attempt.svelte.ts';
  import { useServices } from '../../model/services.ts';
  import { t as play } from '../../model/wording/game-messages.ts';
  import { explainRefusal } from '../../model/wording/refusal.ts';
  import type { Mark } from '../../ui/board/marks.ts';
  import Stone from '../../ui/board/Stone.svelte';
  import { Playback } from '../board/playback.svelte.ts';
  import PlaybackBar from '../board/PlaybackBar.svelte';
  import { foulMarks, lastMark, marksOf } from '../board/position-marks.ts';
  import PositionPage from '../board/PositionPage.svelte';
  import { useSounds } from '../settings/sounds.ts';
  import { describeAttempt } from './describe-attempt.ts';
  import { t } from './messages.ts';

  interface Props {
    /** It is read once. */
    puzzle: Task & Pick<Puzzle, 'lastMove'>;
    /** An unchecked first move, which may serve as a hint if the judge agrees. */
    suggested?: Point;
    /** Whether to ask for a win by fours. Any win is accepted all the same. */
    byFours?: boolean;
    /** Whether the person has lately failed this puzzle, so that it cannot count as solved. */
    isSpoilt?: boolean;
    mayGoOn?: boolean;
    onnext?: () => void;
    /** Called at most once: at the first hint or wrong move, or else when it is solved. */
    onresult?: (solved: boolean) => void;
    /** Stands beside the headline. */
    beside?: Snippet;
    /** The rest of the panel. It is told whether the puzzle is over. */
    children?: Snippet<[boolean]>;
  }

  const props: Props = $props();
  const { byFours, isSpoilt, mayGoOn = true, onnext, beside, children } = $derived(props);
  const { puzzle, suggested, onresult } = untrack(() => props);
  const { rule, position: start } = puzzle;

  const uses = { ...useServices(), sounds: useSounds() };
  const attempt = new Attempt(uses, puzzle, { suggested, onresult });
  attempt.prepare();
  onDestroy(() => attempt.close());

  const { position, verdict, solution, isOver, canTakeBack } = $derived(attempt);
  const [headline, detail] = $derived(
    describeAttempt(attempt, { byFours, isSpoilt, isLoading: !uses.engine.backend }),
  );
  let refusal: string | undefined = $derived(position && undefined);

  const playback = new Playback(() => ({
    position,
    rule,
    line: solution ?? (verdict && 'line' in verdict ? verdict.line : undefined),
  }));

  const marks = $derived.by((): Mark[] => [
    ...(playback.step ? playback.marks : isOver ? [] : foulMarks(position, rule)),
    ...marksOf('hint', attempt.hint ? [attempt.hint] : []),
    ...lastMark(attempt.moves.at(-1) ?? puzzle.lastMove),
  ]);

  /** The first of the three buttons, which keep their places whatever they do. */
  const [firstLabel, first] = $derived.by((): [string, () => unknown] => {
    if (isOver) return [t.restart, (): void => attempt.restart()];
    if (canTakeBack) return [t.tryAgain, (): void => attempt.takeBack()];
    return [play.hint, (): unknown => attempt.askForHint()];
  });

  function choose(point: Point): void {
    if (!attempt.isOpen) return;
    const foul = foulAt(position, point);
    if (isLegal(position, rule, point)) void attempt.play(point);
    else if (foul) refusal = explainRefusal({ code: 'forbidden', point, foul });
    else refusal = explainRefusal({ code: 'occupied', point });
  }
</script>

<PositionPage
  isBrief
  {position}
  {rule}
  {marks}
  lines={playback.lines}
  toPlay={attempt.isOpen ? position.toMove : undefined}
  onchoose={choose}
>
  <div class="fields task">
    <div class="head">
      <div role="status" class={['grow', !solution && verdict?.outcome]}>
        <h1 class="bar"><Stone colour={start.toMove} />{headline}</h1>
        <p>{detail}</p>
      </div>
      {@render beside?.()}
    </div>

    <!-- A button that is truly disabled would drop the keyboard's focus. -->
    <div class="tools">
      <button
        class={['button', { primary: canTakeBack }]}
        aria-disabled={attempt.lacksSolution && !isOver && !canTakeBack}
        onclick={first}
      >
        {firstLabel}
      </button>
      {#if isOver || attempt.lacksSolution}
        <a class="button" href={addressOfPosition(start, rule)}>{play.analyse}</a>
      {:else}
        <button class="button" onclick={() => attempt.showSolution()}>{t.solution}</button>
      {/if}
      {#if onnext}
        {const isOff = $derived(!mayGoOn)}
        <button
          class={['button', { primary: isOver }]}
          aria-disabled={isOff}
          onclick={() => isOff || onnext()}
        >
          {t.next}
        </button>
      {/if}
    </div>
    {#if playback.steps.length > 1}<PlaybackBar {playback} />{/if}
    {#if refusal || attempt.engineFailed}
      <p class="notice error" role="alert">{refusal ?? engine.failed}</p>
    {/if}
  </div>
  {@render children?.(isOver)}
</PositionPage>

<style>
  .task {
    gap: 0.5rem;
  }
  .head {
    display: flex;
    gap: 0.5rem;
    min-height: 4rem;
  }
  [role='status'] p {
    font-size: var(--type-s);
    line-height: 1.25;
  }
  .tools {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.375rem;
  }
  .tools .button {
    padding-inline: 0.25rem;
    font-size: var(--type-s);
  }
  h1 {
    gap: 0.5rem;
    margin-bottom: 0.25rem;
  }
  .solved h1,
  .continues h1 {
    color: var(--accent);
  }
  .wrong h1 {
    color: var(--danger);
  }
  .unsettled h1 {
    color: var(--warning);
  }
  /* Where the panel is centred, room for a line's steps keeps the buttons still. */
  @media (min-aspect-ratio: 6/5) and (min-height: 40rem) {
    .task {
      min-height: 12.5rem;
    }
    .head {
      min-height: 4.5rem;
    }
  }
</style>
