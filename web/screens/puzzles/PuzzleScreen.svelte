<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Puzzle } from '../../../lib/puzzles/puzzle.ts';
  import { foulAt, isLegal } from '../../../lib/rules/foul.ts';
  import type { Point } from '../../../lib/rules/point.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { t as engine } from '../../model/engine/messages.ts';
  import { addressOfPosition } from '../../model/files/source.ts';
  import { useServices } from '../../model/services.ts';
  import { t as play } from '../../model/wording/game-messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import { explainRefusal } from '../../model/wording/refusal.ts';
  import { foulMarks, lastMark, lineMarks, marksOf } from '../../parts/board/position-marks.ts';
  import PositionBoard from '../../parts/board/PositionBoard.svelte';
  import { useSounds } from '../../parts/settings/sounds.ts';
  import BoardPage from '../../ui/board/BoardPage.svelte';
  import type { Mark } from '../../ui/board/marks.ts';
  import Stone from '../../ui/board/Stone.svelte';
  import { Attempt } from './attempt.svelte.ts';
  import { nextPuzzle } from './collection.ts';
  import { t } from './messages.ts';

  const { puzzle }: { puzzle: Puzzle } = $props();
  const services = useServices();

  const opened = untrack(() => puzzle);
  const { rule, kind, grade, position: start } = opened;
  const attempt = new Attempt({ ...services, sounds: useSounds() }, opened);
  onDestroy(() => attempt.close());
  // It loads while the person thinks. A failure shows when it is needed.
  services.engine.forHelp().catch(() => undefined);

  const { position, judgement } = $derived(attempt);
  const next = $derived(nextPuzzle(services.store, puzzle));
  let refusal: string | undefined = $derived(position && undefined);

  const marks = $derived.by((): Mark[] => [
    ...foulMarks(position, rule),
    ...lineMarks(judgement?.outcome === 'refuted' ? judgement.line : [], position.toMove),
    ...marksOf('hint', attempt.hint ? [attempt.hint] : []),
    ...lastMark(attempt.moves.at(-1)),
  ]);

  const [headline, detail] = $derived.by(() => {
    if (attempt.isBusy) return [t.checking, ''];
    if (!judgement) return [rules.toMove(rules.colour[start.toMove]), t.tasks[kind]];
    if (judgement.outcome === 'continues') return [t.right, t.replied(judgement.reply)];
    if (judgement.outcome === 'solved')
      return [attempt.isClean ? t.solved : t.helped, t.solvedBy[judgement.by]];
    const [reply = ''] = judgement.line;
    return [t.wrong, judgement.loses ? t.loses(reply, judgement.line.length) : t.holds(reply)];
  });

  function choose(point: Point): void {
    if (!attempt.isOpen) return;
    const foul = foulAt(position, point);
    if (isLegal(position, rule, point)) void attempt.play(point);
    else if (foul) refusal = explainRefusal({ code: 'forbidden', point, foul });
    else refusal = explainRefusal({ code: 'occupied', point });
  }
</script>

<BoardPage>
  {#snippet board()}
    <PositionBoard
      {position}
      {rule}
      {marks}
      toPlay={attempt.isOpen ? position.toMove : undefined}
      onchoose={choose}
    />
  {/snippet}
  <div class="fields tight grow">
    <div role="status" class={judgement?.outcome}>
      <h1 class="bar"><Stone colour={start.toMove} />{headline}</h1>
      <p>{detail}</p>
    </div>
    {#if refusal || attempt.failed}
      <p class="notice error" role="alert">{refusal ?? engine.failed}</p>
    {/if}
    <div class="buttons fill">
      {#if judgement?.outcome === 'refuted'}
        <button class="button primary" onclick={() => attempt.takeBack()}>{t.takeBack}</button>
      {:else if judgement?.outcome !== 'solved'}
        <button class="button" onclick={() => attempt.isOpen && attempt.askForHint()}>
          {play.hint}
        </button>
      {/if}
      {#if attempt.moves.length > 0}
        <button class="button" disabled={attempt.isBusy} onclick={() => attempt.restart()}>
          {t.restart}
        </button>
      {/if}
      {#if next}
        <a
          class={['button', { primary: judgement?.outcome === 'solved' }]}
          href={addressOf('puzzles', next.id)}
        >
          {t.next}
        </a>
      {/if}
    </div>
  </div>
  <div class="fields tight">
    <p class="muted small-print">
      {[t.kinds[kind], rules.rule[rule], grade ? t.grades[grade] : t.kinds.own].join(' · ')}
    </p>
    <div class="buttons fill">
      <a class="button small" href={addressOf('puzzles')}>{t.all}</a>
      <a class="button small" href={addressOfPosition(start, rule)}>{play.analyse}</a>
    </div>
  </div>
</BoardPage>

<style>
  [role='status'] {
    min-height: 4.5rem;
  }
  h1 {
    gap: 0.5rem;
    margin: 0.25rem 0;
  }
  .solved h1,
  .continues h1 {
    color: var(--accent);
  }
  .refuted h1 {
    color: var(--danger);
  }
</style>
