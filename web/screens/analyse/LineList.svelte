<!-- @component Moves with their worth. One button plays each, and the other shows its line on the board. -->
<script lang="ts">
  import type { Point } from '../../../lib/rules/point.ts';
  import AddLineButton from './AddLineButton.svelte';
  import { verdictOf } from './marks.ts';
  import type { Row } from './rows.ts';
  import { t } from './study-messages.ts';
  import type { Study } from './study.svelte.ts';

  interface Props {
    rows: readonly Row[];
    /** The line that is shown on the board. */
    preview: readonly Point[] | undefined;
    isNumbered?: boolean;
    /** With it, each line can be added to the study. */
    study?: Study;
    onplay: (point: Point) => void;
  }

  let { rows, preview = $bindable(), isNumbered, study, onplay }: Props = $props();

  const isPreviewed = ({ played }: Row): boolean =>
    played.every((move, index) => preview?.[index] === move);

  /** A mouse previews by hovering. A finger or a key does so by pressing, and ends it the same way. */
  function toggle(row: Row, { pointerType }: Partial<PointerEvent>): void {
    preview = pointerType !== 'mouse' && isPreviewed(row) ? undefined : row.line.moves;
  }

  function hover(moves: typeof preview, { pointerType }: PointerEvent): void {
    if (pointerType === 'mouse') preview = moves;
  }
</script>

<ol>
  {#each rows as row, rank (rank)}
    {const { line, played, note } = $derived(row)}
    <li class="bar">
      {#if isNumbered}<small class="muted rank">{rank + 1}</small>{/if}
      <button
        class="move proposed"
        style:min-width="{0.75 + 2 * played.length}rem"
        onclick={() => played.forEach((move) => onplay(move))}
      >
        {played.join(' ')}
      </button>
      <button
        class="move line"
        aria-pressed={isPreviewed(row)}
        onpointerenter={(event) => hover(line.moves, event)}
        onpointerleave={(event) => hover(undefined, event)}
        onclick={(event) => toggle(row, event)}
      >
        <strong>{verdictOf(line)}</strong>
        {#if note}<span class="chip">{note}</span>{/if}
        <span class="muted">{line.moves.slice(played.length).join(' ')}</span>
      </button>
      {#if study}
        {const comment = $derived(t.engineSays(verdictOf(line)))}
        <AddLineButton {study} line={{ moves: line.moves, comment }} isBrief />
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0 -0.375rem;
  }
  .rank {
    flex: none;
    width: 1.5rem;
    padding-right: 0.125rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .proposed {
    flex: none;
  }
  .line {
    display: block;
    flex: 1;
    overflow: hidden;
    font-size: var(--type-s);
    text-overflow: ellipsis;
  }
  .line[aria-pressed='true'] {
    background: var(--surface-sunken);
  }
  .line strong {
    display: inline-block;
    min-width: 2.4rem;
    padding-right: 0.25rem;
    font-variant-numeric: tabular-nums;
  }
</style>
