<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { JudgedMove } from '../../../lib/review/review.ts';
  import { afterMove } from '../../../lib/rules/position.ts';
  import { joinSentences } from '../../base/i18n/format.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { t as engine } from '../../model/engine/messages.ts';
  import { t as progress } from '../../model/progress/messages.ts';
  import { explainPurpose } from '../../model/reviews/explain.ts';
  import { useServices } from '../../model/services.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import PlaybackBar from '../../parts/board/PlaybackBar.svelte';
  import { lastMark, marksOf } from '../../parts/board/position-marks.ts';
  import PositionPage from '../../parts/board/PositionPage.svelte';
  import Explanation from '../../parts/review/Explanation.svelte';
  import { nameOfMove, verdictMarks } from '../../parts/review/verdict-marks.ts';
  import VerdictTag from '../../parts/review/VerdictTag.svelte';
  import Stone from '../../ui/board/Stone.svelte';
  import Icon from '../../ui/controls/Icon.svelte';
  import IconButton from '../../ui/controls/IconButton.svelte';
  import { Illustration, unlessCovered } from './illustration.svelte.ts';
  import { t } from './messages.ts';
  import type { PracticePlace } from './practice-address.ts';
  import { Practice } from './practice.svelte.ts';
  import type { Reviewer } from './reviewer.svelte.ts';

  interface Props {
    reviewer: Reviewer;
    errors: readonly JudgedMove[];
    start: PracticePlace;
    onstep: (place: PracticePlace) => void;
    onclose: () => void;
  }

  const props: Props = $props();
  const { reviewer, errors, start, onstep, onclose } = untrack(() => ({ ...props }));

  const { rule } = reviewer.source.game;
  const { positions, moves } = reviewer.line;
  const practice = new Practice(useServices().engine, { rule, positions }, errors, start);
  const keeping = reviewer.keepAsPuzzles(errors);

  let words: HTMLElement | undefined = $state();
  onDestroy(() => practice.stop());

  const { attempt, error, isOver, isAnswered } = $derived(practice);
  const tried = $derived('move' in attempt ? attempt.move : undefined);
  const judged = $derived(attempt.state === 'wrong' ? attempt.judged : undefined);
  const purpose = $derived('purpose' in attempt ? attempt.purpose : undefined);

  /** A missed win's line is the answer, so it is neither drawn nor told. */
  const harm = $derived(judged?.reason?.board === 'after' ? judged.reason : undefined);
  const picture = $derived.by(() => {
    if (!purpose) return harm;
    // The move is on the board, so only what follows from it can be played out.
    const line = purpose.kind === 'wins' ? purpose.line.slice(1) : [];
    return { ...purpose, line };
  });
  const position = $derived(tried ? afterMove(practice.position, tried) : practice.position);
  const drawn = new Illustration(() => ({ position, rule, picture }));

  const marks = $derived.by(() => {
    if (!tried) return [...verdictMarks(error), ...lastMark(moves[error.number - 2])];
    const ring = marksOf('hint', isAnswered && tried !== 'pass' ? [tried] : []);
    const tags = unlessCovered(judged ? verdictMarks(judged) : [], drawn.marks);
    return [...ring, ...tags, ...drawn.marks, ...lastMark(tried)];
  });

  const headline = $derived.by(() => {
    if (isOver) return t.score(practice.found, errors.length);
    if (!('move' in attempt)) return t.findBetter(rules.colour[error.colour]);
    return t[attempt.state](nameOfMove(attempt.move));
  });

  function goOn(): void {
    practice.next();
    onstep({ colour: start.colour, done: practice.done, found: practice.found });
  }

  // The button that was pressed may be gone, and on a phone the board may be out of view.
  $effect(() => {
    void [practice.index, isAnswered, isOver];
    words?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  });
</script>

<PositionPage
  isBrief
  {position}
  {rule}
  {marks}
  lines={drawn.lines}
  toPlay={practice.canPlay ? error.colour : undefined}
  onchoose={(point) => practice.play(point)}
>
  <div class="task">
    <div class="grow words" role="status" tabindex="-1" bind:this={words}>
      <h1 class={['bar', attempt.state]}>
        {#if attempt.state === 'right'}<Icon name="check" />
        {:else if judged}<Icon name="close" />
        {:else if !isOver}<Stone colour={error.colour} />{/if}
        {headline}
      </h1>
      {#if isOver}
        {#await keeping then isKept}<p class="small-print">{isKept ? t.kept : t.notKept}</p>{/await}
      {:else if attempt.state === 'failed'}
        <p class="notice error">{engine.failed}</p>
      {:else if harm}
        <Explanation reason={harm} />
      {:else if judged}
        <p class="small-print">
          {judged.verdict === 'missed-win' ? t.thereIsWin : t.thereIsBetter}
        </p>
      {:else if isAnswered}
        <p class="small-print">
          {joinSentences(
            [purpose && explainPurpose(purpose), error.wasLost && t.stillLost].flatMap(
              (each) => each ?? [],
            ),
          )}
        </p>
      {:else if !tried}
        <p class="small-print">
          <VerdictTag verdict={error.verdict} />
          {t.wasPlayed(error.number, nameOfMove(error.point))}
        </p>
      {/if}
    </div>
    <div class="buttons fill">
      {#if isOver}
        <button class="button primary" onclick={onclose}>{t.backToReview}</button>
        <a class="button" href={addressOf('puzzles', 'own')}>{t.ownPuzzles}</a>
        <a class="button" href={addressOf('progress')}>{progress.title}</a>
      {:else}
        {#if !isAnswered}
          <button class="button" onclick={() => practice.reveal()}>{t.reveal}</button>
        {/if}
        <button
          class={['button', { primary: isAnswered || judged }]}
          onclick={() => (judged ? practice.retry() : goOn())}
        >
          {judged ? t.retry : isAnswered ? t.next : t.skip}
        </button>
      {/if}
    </div>
    <div class="line-of-play"><PlaybackBar playback={drawn.playback} /></div>
  </div>
  <div class="bar foot">
    <p class="grow muted small-print">
      {error.colour === reviewer.ownColour ? t.learn : t.learnSide(rules.colour[error.colour])}
    </p>
    <span class="chip">{t.count(practice.index + 1, errors.length)}</span>
    <IconButton icon="close" label={t.backToReview} onclick={onclose} />
  </div>
</PositionPage>

<style>
  .task {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }
  .words {
    min-height: clamp(5rem, 12dvh, 8rem);
    outline: none;
  }
  h1 {
    gap: 0.5rem;
    margin-bottom: 0.25rem;
  }
  .right {
    color: var(--accent);
  }
  .wrong {
    color: var(--danger);
  }
  .buttons > * {
    flex-basis: 40%;
    padding-inline: 0.5rem;
  }
  .line-of-play {
    min-height: 2.75rem;
  }
  .foot {
    gap: 0.5rem;
    padding: 0.125rem 0.25rem 0.125rem 0.875rem;
  }
</style>
