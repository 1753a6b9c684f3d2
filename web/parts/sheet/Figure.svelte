<!-- @component One problem of a sheet: its number and caption, the side to move, and its diagram. -->
<script lang="ts">
  import { cropTo } from '../../../lib/pictures/crop.ts';
  import { formatPosition } from '../../../lib/rules/notation.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import PrintedDiagram from '../../ui/board/PrintedDiagram.svelte';
  import IconButton from '../../ui/controls/IconButton.svelte';
  import { t } from './messages.ts';
  import type { Problem } from './problem.ts';

  const { problem, number, onremove }: { problem: Problem; number: number; onremove?: () => void } =
    $props();

  const { position, rule, title, task, marks = [], answers } = $derived(problem);
  const { size, stones, toMove } = $derived(position);
  const marked = $derived(
    marks.flatMap((mark) => ('to' in mark ? [mark.point, mark.to] : mark.point)),
  );
  const crop = $derived(
    cropTo(
      size,
      [...stones.keys()],
      [...marked, ...(answers?.right ?? []), ...(answers?.line ?? [])],
    ),
  );
</script>

<figure>
  <figcaption>
    <p class="title"><strong>{number}.</strong> {title}</p>
    <p>
      <span class="stone {toMove}"></span>{rules.toMove(rules.colour[toMove])} · {rules.rule[rule]}
    </p>
    {#if task}<p class="task">{task}</p>{/if}
  </figcaption>
  <div class="diagram">
    <PrintedDiagram {size} {stones} {marks} {crop} label={formatPosition(position)} />
  </div>
  {#if onremove}
    <div class="remove">
      <IconButton icon="close" label="{t.remove}: {number}" onclick={onremove} />
    </div>
  {/if}
</figure>

<style>
  figure {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.45em;
    margin: 0;
    break-inside: avoid;
  }
  /* A long caption takes room from its diagram, and so is cut after a few lines. */
  .title,
  .task {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .title {
    font-weight: 600;
  }
  .task {
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
  .stone {
    display: inline-block;
    width: 0.8em;
    height: 0.8em;
    margin-right: 0.35em;
    border: 1px solid;
    border-radius: 50%;
    vertical-align: -0.08em;
  }
  .stone.black {
    background: #000;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  .remove {
    --text: #000;
    --surface-sunken: #eee;
    position: absolute;
    top: -0.75rem;
    right: -0.625rem;
    font-size: 0.75rem;
  }
  @media screen {
    figure:has(.remove) .title {
      padding-right: 1.25rem;
    }
  }
  @media print {
    .remove {
      display: none;
    }
  }
</style>
