<!-- @component One step: its board, and a panel with the task or the answer to a try. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { afterExchange, type Exercise } from '../../../lib/lessons/exercise.ts';
  import type { Solver } from '../../../lib/lessons/judge.ts';
  import { commentsOn, hasAnswer } from '../../../lib/lessons/question.ts';
  import { forbiddenPoints } from '../../../lib/rules/foul.ts';
  import type { Point } from '../../../lib/rules/point.ts';
  import { afterMove } from '../../../lib/rules/position.ts';
  import { joinSentences } from '../../base/i18n/format.ts';
  import { t as engineWords } from '../../model/engine/messages.ts';
  import { useServices } from '../../model/services.ts';
  import { t as play } from '../../model/wording/game-messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import { t as status } from '../../model/wording/status-messages.ts';
  import type { Mark } from '../../ui/board/marks.ts';
  import Stone from '../../ui/board/Stone.svelte';
  import Icon from '../../ui/controls/Icon.svelte';
  import { noteMarks } from '../board/note-marks.ts';
  import { Playback } from '../board/playback.svelte.ts';
  import PlaybackBar from '../board/PlaybackBar.svelte';
  import { lastMark, marksOf } from '../board/position-marks.ts';
  import PositionBoard from '../board/PositionBoard.svelte';
  import { usePreferences } from '../settings/preferences.ts';
  import { useSounds } from '../settings/sounds.ts';
  import { Attempt } from './attempt.svelte.ts';
  import { allThreatLines, drawMove, type Drawing } from './drawing.ts';
  import { explainVerdict, urgeOn } from './explain.ts';
  import { t } from './messages.ts';
  import Stars from './Stars.svelte';
  import type { Step } from './step.ts';

  interface Props {
    step: Step;
    /** Whether the button that led here is gone, so that the keyboard's place moves to the task. */
    takesFocus: boolean;
    /** It is read once. */
    atStake: number | undefined;
    onslip: (stars: number) => void;
    onsolve: (stars: number) => void;
    onnext: () => void;
  }

  const { step, takesFocus, atStake, onslip, onsolve, onnext }: Props = $props();

  /** Up to this size a cell is large enough for a finger, so one tap plays by default. */
  const ROOMY_SIZE = 9;

  const { engine, timers } = useServices();
  const preferences = usePreferences();
  const solver: Solver = { solve: async (request) => (await engine.forHelp()).solve(request) };
  const stake = untrack(() => ({ stars: atStake, onslip }));
  const attempt = new Attempt({ solver, timers, sounds: useSounds() }, () => step, stake);
  let aim = $state<Point>();
  let words: HTMLElement;

  onMount(() => {
    if (takesFocus) words.focus({ preventScroll: true });
    // It loads while the person reads. A failure shows when it is needed.
    if (step.goal) engine.forHelp().catch(() => undefined);
  });
  onDestroy(() => attempt.close());

  const { exercise, exchanges, move, verdict, outcome } = $derived(attempt);
  const { rule } = $derived(exercise);
  const position = $derived(move ? afterMove(exercise.position, move) : exercise.position);
  const isToRead = $derived(step.isFromCoach && !hasAnswer(step));
  const isAmiss = $derived(outcome === 'wrong' || outcome === 'aside');
  const isRoomy = $derived(position.size <= ROOMY_SIZE && preferences.confirm === 'auto');
  const sequel = new Playback(() => ({
    position,
    rule,
    line: outcome === 'continues' ? undefined : verdict?.line,
  }));

  /** The person's latest move, and the exercise that it was made in. */
  const tried = $derived(move ?? exchanges.at(-1)?.[0]);
  const before = $derived(
    (move ? exchanges : exchanges.slice(0, -1)).reduce<Exercise>(
      (each, exchange) => afterExchange(each, ...exchange),
      step,
    ),
  );
  /** A coach's notes on that move, and on as much of its sequel as is on the board. */
  const noted = $derived.by(() => {
    const { nodes = [] } = before.tries.find((each) => each.move === tried) ?? {};
    return move ? nodes.slice(0, verdict ? 1 + sequel.shown : 0) : nodes;
  });
  /** The first reply comes at once, so the try's own marks last through it unless it has some. */
  const coachMarks = $derived.by(() => {
    const [latest = [], earlier = []] = noted.slice(-2).toReversed().map(noteMarks);
    return latest.length === 0 && sequel.shown <= 1 ? earlier : latest;
  });

  const drawing = $derived.by((): Drawing => {
    if (move) return drawMove(exercise, move);
    if (tried) return { marks: [], lines: allThreatLines(position, rule) };
    return { marks: step.marks ?? [], lines: step.lines ?? [] };
  });
  const judged: Mark[] = $derived(
    move && outcome === 'wrong'
      ? [{ kind: 'tag', point: move, tone: 'bad', text: '?', description: t.headline.wrong }]
      : lastMark(verdict?.finding === 'found-foul' ? undefined : (move ?? exchanges.at(-1)?.[1])),
  );
  /** Once a line is being played out, what was drawn before it no longer holds. */
  const isOvertaken = $derived(sequel.shown > 1 || sequel.lines.length > 0);
  const drawn = $derived(coachMarks.length > 0 || isOvertaken ? coachMarks : drawing.marks);
  const marks = $derived([
    // A line's stones carry their numbers.
    ...drawn.filter(
      ({ kind, point }) => kind === 'arrow' || sequel.marks.every((each) => each.point !== point),
    ),
    ...marksOf('forbidden', step.showsFouls && !move ? forbiddenPoints(position) : []),
    ...marksOf('hint', attempt.hint ? [attempt.hint] : []),
    ...sequel.marks,
    ...judged,
  ]);

  const text = $derived.by(() => {
    if (!tried) return step.task;
    if (!verdict && !step.isFromCoach)
      return exchanges.length > 0 && step.goal ? urgeOn(step.goal) : step.task;
    // A reply is named only once it is on the board.
    if (move && (!verdict || outcome === 'continues')) return '';
    const said = verdict && joinSentences(explainVerdict(before, tried, verdict));
    const urge = step.isFromCoach && !move && t.yourMoveAgain;
    return [said, commentsOn(noted.slice(1)), urge].filter(Boolean).join('\n');
  });

  async function choose(point: Point): Promise<void> {
    if (!attempt.isOpen) return attempt.takeBack();
    await attempt.play(point);
    if (attempt.outcome === 'solved') onsolve(attempt.stars);
  }

  function act(): void {
    if (isToRead) onsolve(attempt.stars);
    if (isAmiss) attempt.takeBack();
    else if (outcome === 'solved' || step.isFromCoach) onnext();
    else void attempt.askForHint();
  }
</script>

<div class="diagram">
  <PositionBoard
    {position}
    {rule}
    {marks}
    lines={isOvertaken ? sequel.lines : drawing.lines}
    toPlay={attempt.isOpen && !isToRead ? position.toMove : undefined}
    confirm={isRoomy ? 'never' : preferences.confirm}
    onchoose={isToRead ? undefined : choose}
    onaim={(point) => (aim = point)}
  />
</div>
<div class="panel">
  <div class="fields grow">
    <div bind:this={words} role="status" tabindex="-1" class={outcome}>
      <h2 class="bar">
        {#if outcome}
          {t.headline[outcome]}
          {#if outcome === 'solved'}<Stars count={attempt.stars} isNew />{/if}
        {:else if isToRead}
          {t.look}
        {:else}
          <Stone colour={step.position.toMove} />
          {#if aim}
            {status.confirm(aim)}
          {:else if step.isFromCoach}
            {t.yourMove(rules.colour[step.position.toMove])}
          {:else}
            {rules.toMove(rules.colour[step.position.toMove])}
          {/if}
          {#if attempt.isBusy}<span class="chip late checking">
              {engine.backend ? t.checking : status.loading}
            </span>{/if}
        {/if}
      </h2>
      {#if attempt.failed}
        <p class="trouble">{engine.isHelpOff ? engineWords.helpIsOff : engineWords.failed}</p>
      {:else}
        <p class={['breaks', { trouble: verdict?.finding === 'found-foul' }]}>{text}</p>
      {/if}
    </div>
    <div class="tools">
      {#if sequel.steps.length > 1}<PlaybackBar playback={sequel} />{/if}
      <button
        class={['button', { primary: isAmiss || outcome === 'solved' || isToRead }]}
        onclick={act}
      >
        {#if outcome === 'solved' || isToRead}
          {t.next}<Icon name="next" />
        {:else if isAmiss}
          {t.again}
        {:else if step.isFromCoach}
          {t.skip}
        {:else}
          <Icon name="hint" />{play.hint}
        {/if}
      </button>
    </div>
  </div>
</div>

<style>
  .diagram {
    width: min(100%, max(14rem, 100dvh - 18.5rem - var(--bar-height)));
    margin-inline: auto;
  }
  .fields {
    align-content: space-between;
    gap: 0.5rem;
  }
  /* Room for the longest text, so that the button keeps its place. */
  [role='status'] {
    min-height: 6.5rem;
    outline: none;
  }
  h2 {
    gap: 0.5rem;
    margin-bottom: 0.25rem;
    font-size: var(--type-l);
  }
  p {
    line-height: 1.3;
    white-space: pre-line;
  }
  .checking {
    animation-delay: 1.2s;
    font-family: var(--font);
  }
  .solved h2,
  .continues h2 {
    color: var(--accent);
  }
  .wrong h2,
  .trouble {
    color: var(--danger);
  }
  /* A coach's comment may be of any length, and must not push the button off the screen. */
  .tools {
    position: sticky;
    bottom: var(--bar-height);
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: 1fr;
    gap: 0.375rem;
    margin-block: -0.375rem;
    padding-block: 0.375rem;
    background: var(--surface);
  }
  .tools .button {
    padding-inline: 0.625rem;
  }
  /* Beside the button, a narrow phone has room for the step's point alone. */
  @media (max-width: 23rem) {
    .tools :global(.attack) {
      display: none;
    }
  }
  @media (max-height: 40rem) {
    [role='status'] {
      min-height: 5.75rem;
    }
    h2 {
      font-size: var(--type-m);
    }
    p {
      font-size: var(--type-s);
      line-height: 1.25;
    }
  }
  @media (min-aspect-ratio: 6/5) {
    .diagram {
      grid-area: 1 / 1 / span 2;
      width: 100%;
    }
    .tools {
      bottom: 0;
    }
    p {
      font-size: var(--type-m);
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 40rem) {
    .panel {
      align-self: start;
      max-height: 100%;
      padding: 0.5rem;
    }
    .tools {
      bottom: -0.5rem;
    }
    [role='status'] {
      min-height: 8rem;
    }
    p {
      line-height: 1.45;
    }
  }
</style>
