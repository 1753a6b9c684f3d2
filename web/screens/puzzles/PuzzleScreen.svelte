<!-- @component One puzzle, whose result goes into the person's progress. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { lessonFor } from '../../../lib/puzzles/themes.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { DAYS_UNTIL_RETURN, noteResult, puzzleProgress } from '../../model/puzzles/progress.ts';
  import { themeName } from '../../model/puzzles/theme-name.ts';
  import { useServices } from '../../model/services.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import PuzzlePlayer from '../../parts/puzzles/PuzzlePlayer.svelte';
  import Icon from '../../ui/controls/Icon.svelte';
  import { t } from './messages.ts';
  import RecentResults from './RecentResults.svelte';
  import type { Served } from './serve.ts';

  interface Props {
    served: Served;
    /** Whether the next puzzle is on its way. */
    isLoading: boolean;
    onnext: () => void;
  }

  const { served, isLoading, onnext }: Props = $props();
  const { store, timers, router } = useServices();

  const { puzzle, as, theme, next } = untrack(() => served);
  const problem = 'record' in puzzle ? puzzle : undefined;
  const progress = $derived(puzzleProgress(store, timers.now()));
  const status = $derived(progress.statusOf(puzzle.id));

  let endedAt = $state<number>();
  const counted = $derived(
    progress.results.findLast(({ puzzle: id, at }) => id === puzzle.id && at === endedAt),
  );
  const change = $derived(counted?.rated?.change);

  function onresult(solved: boolean): void {
    endedAt = timers.now();
    void noteResult(store, puzzle, solved, endedAt);
  }

  /** A puzzle that would move the rating cannot be passed over for an easier one. */
  const mayGoOn = $derived(next !== undefined || puzzle.rating === undefined || status !== 'new');

  const label = $derived.by(() => {
    if (problem) return problem.record.title ?? problem.file.name;
    if (theme) return themeName(theme);
    if (as === 'daily' || as === 'returned') return t[as];
    return puzzle.id.startsWith('own-') ? puzzle.title || t.own : undefined;
  });
  const details = $derived([
    label,
    problem && t.numberOf(problem.number, problem.file.games),
    rules.rule[puzzle.rule],
    puzzle.rating !== undefined && endedAt !== undefined && t.rated(puzzle.rating),
  ]);

  const note = $derived.by(() => {
    if (counted) return counted.solved ? '' : t.comesBack(DAYS_UNTIL_RETURN);
    return status === 'solved' || status === 'failed' ? t.before[status] : '';
  });
</script>

<PuzzlePlayer
  {puzzle}
  suggested={problem?.suggested}
  byFours={problem?.record.goal === 'vcf'}
  isSpoilt={status === 'failed'}
  mayGoOn={mayGoOn && !isLoading}
  onnext={next ? (): void => router.go(next) : onnext}
  {onresult}
>
  {#snippet beside()}
    <p class="rating" aria-live="polite">
      <span class="muted">{t.rating}</span>
      <strong>{progress.ratingText}</strong>
      {#if change !== undefined}
        <span class={['change', { gain: change > 0 }]}>
          {change < 0 ? '−' : '+'}{Math.abs(change)}
        </span>
      {/if}
    </p>
  {/snippet}
  {#snippet children(isOver)}
    <div class="fields about small-print">
      <p class="muted breaks">{details.filter(Boolean).join(' · ')}</p>
      {#if problem?.record.comment}<p class="breaks comment">{problem.record.comment}</p>{/if}
      {#if note}<p class="muted">{note}</p>{/if}
      {#if isOver && puzzle.themes.length > 0}
        {const lesson = $derived(lessonFor(puzzle.themes[0]))}
        <p class="buttons">
          {#each puzzle.themes as each (each)}
            <a href={addressOf('puzzles', `theme/${each}`)}>{themeName(each)}</a>
          {/each}
          {#if lesson && !counted?.solved}<a href={addressOf('learn', lesson)}>{t.lesson}</a>{/if}
        </p>
      {/if}
    </div>
    <div class="fields tight">
      <RecentResults {progress} />
      <div class="buttons fill">
        {#if as !== 'daily'}
          <a class="button small" href={addressOf('puzzles', 'daily')}>
            <Icon name="target" />{t.daily}
          </a>
        {/if}
        <a class="button small" href={addressOf('puzzles', 'all')}>
          <Icon name="menu" />{t.all}
        </a>
      </div>
    </div>
  {/snippet}
</PuzzlePlayer>

<style>
  .rating {
    display: grid;
    flex: none;
    justify-items: end;
    align-content: start;
    font-size: var(--type-xs);
    line-height: 1.2;
  }
  .rating strong {
    font: 600 var(--type-l) / 1.2 var(--font-heading);
  }
  .change {
    color: var(--danger);
    font-size: var(--type-s);
    font-weight: 700;
    animation: rise 400ms ease-out;
  }
  .gain {
    color: var(--accent);
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 0.6em;
    }
  }
  .about {
    gap: 0.25rem;
    min-height: 4.25rem;
  }
  .about .buttons {
    gap: 0.25rem 1rem;
  }
  .comment {
    max-height: 8em;
    overflow-y: auto;
    white-space: pre-line;
  }
</style>
