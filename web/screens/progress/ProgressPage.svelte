<script lang="ts">
  import { LEVEL_NUMBERS } from '../../../lib/players/levels.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { PLAYED_GAMES } from '../../model/games/game-store.ts';
  import { LESSON_STARS, LESSONS, progressIn } from '../../model/lessons/stars.ts';
  import { OUTCOMES } from '../../model/players/outcomes.ts';
  import { isBeaten } from '../../model/players/rating.ts';
  import { t as page } from '../../model/progress/messages.ts';
  import { loadPuzzleProgress, puzzleProgress } from '../../model/puzzles/progress.ts';
  import { REVIEWS } from '../../model/reviews/review-store.ts';
  import { useServices, useStored } from '../../model/services.ts';
  import Icon from '../../ui/controls/Icon.svelte';
  import { habitsIn } from './error-kinds.ts';
  import Habits from './Habits.svelte';
  import { t } from './messages.ts';
  import { gameHistory, puzzleHistory } from './rating-history.ts';
  import RatingChart from './RatingChart.svelte';
  import { loadReviewedGames, type ReviewedGames } from './reviewed-games.ts';
  import { suggest } from './suggestions.ts';

  const { store, timers } = useServices();
  const outcomes = useStored(OUTCOMES);
  const stars = useStored(LESSON_STARS);

  /** Undefined until everything on the page is loaded. */
  let games = $state.raw<ReviewedGames>();

  const loading = Promise.all([stars.load(), loadPuzzleProgress(store)]);
  $effect(() => {
    for (const kind of [REVIEWS, PLAYED_GAMES]) store.changesTo(kind);
    let isCurrent = true;
    void loading.then(() => loadReviewedGames(store)).then((found) => isCurrent && (games = found));
    return () => (isCurrent = false);
  });

  const puzzles = $derived(puzzleProgress(store, timers.now()));
  const habits = $derived(habitsIn(games?.reviews ?? []));
  const next = $derived(
    suggest({ habits, stars: stars.current, puzzles, unreviewed: games?.unreviewed }),
  );

  const ratings = $derived([
    {
      title: t.gameRating,
      steps: gameHistory(outcomes.current),
      none: t.noGames,
      way: t.playGame,
      to: addressOf('ladder'),
    },
    {
      title: t.puzzleRating,
      steps: puzzleHistory(puzzles),
      none: t.noPuzzles,
      way: t.solvePuzzle,
      to: addressOf('puzzles'),
    },
  ]);

  const totals = $derived([
    {
      name: t.totals.beaten,
      count: LEVEL_NUMBERS.filter((level) => isBeaten(outcomes.current, level)).length,
      of: LEVEL_NUMBERS.length,
      to: addressOf('ladder'),
    },
    {
      name: t.totals.lessons,
      count: LESSONS.filter((lesson) => progressIn(stars.current, lesson).isDone).length,
      of: LESSONS.length,
      to: addressOf('learn'),
    },
    { name: t.totals.puzzles, count: puzzles.solvedCount, to: addressOf('puzzles', 'all') },
    { name: t.totals.streak, count: puzzles.streak, to: addressOf('puzzles', 'daily') },
  ]);

  const isNew = $derived(
    games?.reviews.length === 0 &&
      ratings.every(({ steps }) => steps.length === 0) &&
      totals.every(({ count }) => count === 0),
  );
</script>

<div class={['page', { narrow: isNew }]}>
  <hgroup>
    <h1>{page.title}</h1>
    {#if isNew}<p>{t.welcome}</p>{/if}
  </hgroup>
  {#if games}
    <div class="sections">
      <section class="card fields tight">
        <h2>{isNew ? t.begin : t.next}</h2>
        <ol class="next">
          {#each next as { to, icon, title, why } (to)}
            <li>
              <a class="bar" href={to}>
                <span class="icon"><Icon name={icon} /></span>
                <span class="grow">
                  <strong>{title}</strong><span class="small-print">{why}</span>
                </span>
                <Icon name="next" />
              </a>
            </li>
          {/each}
        </ol>
      </section>
      {#if !isNew}
        <section class="card fields tight">
          <h2>{t.errors}</h2>
          <Habits {habits} {games} />
        </section>
        {#each ratings as { title, steps, none, way, to } (to)}
          <section class="card fields tight">
            <h2>{title}</h2>
            {#if steps.length > 0}<RatingChart {title} {steps} />
            {:else}<p class="empty">{none}<br /><a href={to}>{way}</a></p>{/if}
          </section>
        {/each}
      {/if}
    </div>
    {#if !isNew}
      <ul class="totals">
        {#each totals as { name, count, of, to } (to)}
          <li>
            <a class="card muted small-print" href={to}>
              <span><strong>{count}</strong>{of && ` / ${of}`}</span>
              {name}
            </a>
          </li>
        {/each}
      </ul>
    {/if}
  {/if}
</div>

<style>
  .page {
    gap: 0.75rem;
  }
  .page:not(.narrow) {
    max-width: 62rem;
  }
  .sections,
  .totals {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 0.75rem;
  }
  .totals {
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr) minmax(8rem, 1fr));
  }
  .next a,
  .totals a {
    text-decoration: none;
  }
  .next {
    display: grid;
    gap: 0.25rem;
    margin: 0 -0.375rem -0.375rem;
  }
  .next a {
    gap: 0.75rem;
    padding: 0.625rem;
    border-radius: var(--radius-small);
    color: inherit;
    line-height: 1.3;
  }
  .next li:first-child a,
  .next a:hover {
    background: var(--accent-soft);
  }
  .next .grow {
    display: grid;
    flex-basis: 0;
    min-width: 0;
  }
  .next .small-print {
    color: var(--text-muted);
  }
  .icon {
    display: grid;
    padding: 0.5rem;
    border-radius: 50%;
    background: var(--surface-sunken);
    color: var(--accent);
  }
  li:first-child .icon {
    background: var(--accent);
    color: var(--on-accent);
  }
  .totals a {
    display: grid;
    align-content: start;
    height: 100%;
    padding-block: 0.75rem;
    line-height: 1.3;
  }
  .totals strong {
    color: var(--text);
    font: 600 var(--type-xl) var(--font-heading);
  }
  .totals a:hover strong {
    color: var(--accent);
  }
</style>
