<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { clamp } from '../../../lib/base/clamp.ts';
  import { seatOf } from '../../../lib/game/state.ts';
  import { errorsToRetry } from '../../../lib/review/retry.ts';
  import { isError } from '../../../lib/review/verdict.ts';
  import { afterMove, COLOURS } from '../../../lib/rules/position.ts';
  import { joinSentences } from '../../base/i18n/format.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { t as engine } from '../../model/engine/messages.ts';
  import { branchOf, placeOf, upToMove } from '../../model/files/place-in-game.ts';
  import type { Source } from '../../model/files/source.ts';
  import { StartingPoint } from '../../model/games/play-from.ts';
  import { LAST_SETUP } from '../../model/games/setup.ts';
  import { seatName } from '../../model/players/names.ts';
  import { t as progress } from '../../model/progress/messages.ts';
  import { useServices } from '../../model/services.ts';
  import { t as play } from '../../model/wording/game-messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import { t as status } from '../../model/wording/status-messages.ts';
  import MoveGrid from '../../parts/board/MoveGrid.svelte';
  import PlaybackBar from '../../parts/board/PlaybackBar.svelte';
  import { lastMark } from '../../parts/board/position-marks.ts';
  import PositionPage from '../../parts/board/PositionPage.svelte';
  import ReplayButtons from '../../parts/board/ReplayButtons.svelte';
  import { countAsHelp } from '../../parts/game/count-help.svelte.ts';
  import { t as words } from '../../parts/review/messages.ts';
  import { betterMarks, nameOfMove, verdictMarks } from '../../parts/review/verdict-marks.ts';
  import VerdictTag from '../../parts/review/VerdictTag.svelte';
  import Accuracy from './Accuracy.svelte';
  import { Illustration, unlessCovered } from './illustration.svelte.ts';
  import { t } from './messages.ts';
  import MoveComment from './MoveComment.svelte';
  import { addressInReview, type PracticePlace } from './practice-address.ts';
  import PracticeScreen from './PracticeScreen.svelte';
  import { Reviewer } from './reviewer.svelte.ts';
  import { summarise } from './summary.ts';
  import WinRateGraph from './WinRateGraph.svelte';

  interface Props {
    source: Source;
    /** What names the game and its line in the address. */
    address: string;
    place: PracticePlace | undefined;
  }

  const { source, address, place }: Props = $props();

  const services = useServices();
  const opened = untrack(() => source);
  const { game, played, path } = opened;
  const { rule } = game;
  const reviewer = new Reviewer(services, opened);
  const { line, ownColour } = reviewer;
  const { moves, positions } = line;
  const branch = branchOf(reviewer.path);

  const leaving = new AbortController();
  void reviewer.run(leaving.signal);
  onDestroy(() => leaving.abort());
  countAsHelp(() => positions);

  // In a variation the address names the line, and otherwise the move to show.
  let chosen = $state(branch ? undefined : opened.shown?.filter(({ move }) => move).length);
  let practised = $state.raw(untrack(() => place));

  const { review } = $derived(reviewer);
  const summary = $derived(review && summarise(review, line, game.info.winner));
  /** The number of the move on the board. */
  const shown = $derived(Math.min(chosen ?? summary?.focus ?? Infinity, moves.length));
  const judged = $derived(reviewer.moves[shown - 1]);
  const settled = $derived(review && judged);
  const errors = $derived(
    [...(review?.moves ?? []), ...(review?.choices ?? [])]
      .filter(({ verdict }) => isError(verdict))
      .map((each) => ('after' in each ? each.after : each.number))
      .sort((a, b) => a - b),
  );
  const sidesToPractise = $derived(
    (ownColour ? [ownColour] : COLOURS)
      .map((colour) => ({ colour, errors: review ? errorsToRetry(review, colour) : [] }))
      .filter(({ errors }) => errors.length > 0),
  );
  const practisedErrors = $derived(
    sidesToPractise.find(({ colour }) => colour === practised?.colour)?.errors,
  );

  const names = $derived(
    COLOURS.map((colour) =>
      played ? seatName(played.participants, seatOf(played.game, colour)) : game.info[colour],
    ),
  );

  const position = $derived.by(() => {
    if (shown === 0) return positions[0];
    const picture = settled?.reason;
    const startsBefore = picture?.board === 'before' && picture.line.length > 0;
    return startsBefore ? positions[shown - 1] : afterMove(positions[shown - 1], moves[shown - 1]);
  });
  const drawn = new Illustration(() => ({ position, rule, picture: settled?.reason }));
  const marks = $derived([
    ...(settled
      ? [...betterMarks(settled), ...unlessCovered(verdictMarks(settled), drawn.marks)]
      : []),
    ...drawn.marks,
    ...(position === positions[shown - 1] ? [] : lastMark(moves[shown - 1])),
  ]);

  function show(number: number): void {
    chosen = clamp(number, 0, moves.length);
  }

  function practise(next?: PracticePlace): void {
    practised = next;
    services.router.rename(addressInReview(address, next));
  }

  /** From before an error, or else from the position that is shown. */
  const restart = $derived(errors.includes(shown) ? shown - 1 : shown);

  /** Against the same engine, if the game was against one. */
  function tryAgain(): void {
    const rival = played?.participants.find((participant) => participant.kind === 'engine');
    const opponent = rival?.opponent ?? services.store.value(LAST_SETUP).current.opponents[1];
    const { path } = reviewer;
    const next = line.nodes.at(restart);
    const last = line.nodes.at(-1);
    const length = next ? path.indexOf(next) : last ? path.indexOf(last) + 1 : path.length;
    new StartingPoint(game, path.slice(0, length)).play(services, { opponent });
  }
</script>

{#if practised && practisedErrors}
  <PracticeScreen
    {reviewer}
    errors={practisedErrors}
    start={practised}
    onstep={practise}
    onclose={() => practise()}
  />
{:else}
  <PositionPage {position} {rule} {marks} lines={drawn.lines}>
    <div role="status">
      {#if summary}
        <h1>{summary.headline}</h1>
        {#if summary.notes.length > 0}<p class="small-print">{joinSentences(summary.notes)}</p>{/if}
      {:else if reviewer.failed || reviewer.share === undefined}
        <h1>{play.review}</h1>
      {:else}
        <h1>{t.reviewing}</h1>
        <p class="muted small-print">{services.engine.backend ? t.mayChange : status.loading}</p>
      {/if}
      {#if reviewer.failed}<p class="notice error">{engine.failed}</p>{/if}
      {#if branch && branch <= moves.length}
        <p class="small-print">
          {t.variation(branch, nameOfMove(moves[branch - 1]))}
          <a href={addressOf('review', path)}>{t.mainLine}</a>
        </p>
      {/if}
    </div>
    <div class="comment">
      <div class="bar step">
        <p class="grow small-print" aria-live="polite">
          <VerdictTag verdict={settled?.verdict} isNamed />
          <strong>{shown > 0 ? `${shown}. ${nameOfMove(moves[shown - 1])}` : t.start}</strong>
          {#if judged}<span>{words.verdicts[judged.verdict]}</span>{/if}
          {#if judged?.provisional}<span class="chip">{t.provisional}</span>{/if}
        </p>
        <ReplayButtons
          isAtStart={shown === 0}
          isAtEnd={shown === moves.length}
          onjump={(by) => show(shown + by)}
        />
      </div>
      <div class="grow sentences" aria-live="polite">
        {#if judged}
          <MoveComment
            move={judged}
            choice={review?.choices.find(({ after }) => after === shown)}
          />
        {/if}
      </div>
      <PlaybackBar playback={drawn.playback} />
    </div>
    <div class="buttons fill">
      {#if reviewer.failed}
        <button class="button primary" onclick={() => reviewer.run(leaving.signal)}>
          {t.again}
        </button>
      {:else if !review}
        <progress aria-label={t.reviewing} value={reviewer.share ?? 0}></progress>
      {:else}
        {#each sidesToPractise as { colour } (colour)}
          <button
            class="button primary learn"
            onclick={() => practise({ colour, done: 0, found: 0 })}
          >
            {ownColour ? t.learn : t.learnSide(rules.colour[colour])}
          </button>
        {/each}
        <button
          class="button small"
          disabled={errors.length === 0}
          onclick={() => show(errors.find((number) => number > shown) ?? errors[0])}
        >
          {t.nextError}
        </button>
        <button class="button small" disabled={restart === moves.length} onclick={tryAgain}>
          {t.tryAgain}
        </button>
      {/if}
    </div>
    <div class="fields tight">
      <div class={{ provisional: !review }}>
        <WinRateGraph
          moves={reviewer.moves}
          count={moves.length}
          {shown}
          decisive={review?.decisive ?? undefined}
          onshow={show}
        />
      </div>
      {#if review}
        <Accuracy {review} {names} />
        {#each review.remarks as remark (remark)}
          <p class="muted small-print">{t.remark(remark)}</p>
        {/each}
      {/if}
      {#if reviewer.puzzles > 0}
        <a class="small-print" href={addressOf('puzzles', 'own')}>{t.puzzles(reviewer.puzzles)}</a>
      {/if}
      {#if reviewer.isUnsaved}<p class="notice">{t.notSaved}</p>{/if}
    </div>
    <div class={['moves', { provisional: !review }]}>
      <MoveGrid {moves} colourOf={(number) => positions[number - 1].toMove} {shown} onshow={show}>
        {#snippet sign(number)}
          <VerdictTag verdict={reviewer.moves[number - 1]?.verdict} isNamed={!review} />
        {/snippet}
      </MoveGrid>
    </div>
    <div class="buttons fill">
      <a
        class="button small"
        href={addressOf('analyse', `${path}@${placeOf(upToMove(reviewer.path, shown))}`)}
      >
        {play.analyse}
      </a>
      {#if errors.length > 0 && !reviewer.isUnsaved}
        <a
          class="button small"
          href={addressOf('analyse', `reviewed/${path}@${placeOf(reviewer.path)}`)}
        >
          {t.toStudy}
        </a>
      {/if}
      <a class="button small" href={addressOf('progress')}>{progress.title}</a>
    </div>
  </PositionPage>
{/if}

<style>
  /* It keeps its height from move to move, so that the buttons below stay in their places. */
  .comment {
    display: flex;
    flex-direction: column;
    gap: 0.375rem;
    min-height: 11rem;
    padding-top: 0;
  }
  .step {
    margin: 0 -0.625rem -0.5rem 0;
  }
  .step p {
    min-width: 0;
    padding-block: 0.375rem;
    line-height: 1.2;
  }
  .step span {
    display: inline-block;
  }
  .learn {
    flex-basis: 40%;
    padding-inline: 0.5rem;
  }
  .learn:nth-child(1 of .learn):nth-last-child(1 of .learn) {
    flex-basis: 100%;
  }
  .moves {
    --move-width: 5rem;
    display: flex;
    flex: 1 0 6.875rem;
    flex-direction: column;
    padding: 0.375rem;
  }
  .provisional :global(svg) {
    opacity: 0.4;
    filter: grayscale(1);
  }
</style>
