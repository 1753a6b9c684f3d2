<!-- @component What the pen draws, and the sign of the move that is shown. -->
<script lang="ts">
  import { SIGNS } from '../../../lib/records/tree.ts';
  import { t as notes } from '../../parts/board/note-messages.ts';
  import Icon from '../../ui/controls/Icon.svelte';
  import { TOOLS, type Pen, type Tool } from './pen.svelte.ts';
  import { t } from './study-messages.ts';
  import type { Study } from './study.svelte.ts';

  const { study, pen }: { study: Study; pen: Pen } = $props();

  const DRAWINGS: Partial<Record<Tool, string>> = {
    circle: 'M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0',
    square: 'M5.5 5.5h13v13h-13z',
    triangle: 'M12 5l7.5 13.5h-15z',
    cross: 'M6 6l12 12M18 6L6 18',
    arrow: 'M5 19L19 5M10 5h9v9',
  };
</script>

<div class="palette">
  <div role="group" aria-label={t.tools}>
    {#each TOOLS as tool (tool)}
      {const path = DRAWINGS[tool]}
      <button
        class="button small"
        aria-label={notes.tools[tool]}
        title={notes.tools[tool]}
        aria-pressed={pen.tool === tool}
        onclick={() => (pen.tool = tool)}
      >
        {#if path}<Icon {path} />{:else}{tool === 'letter' ? 'A' : 1}{/if}
      </button>
    {/each}
  </div>
  <div role="group" aria-label={t.sign}>
    {#each SIGNS as sign (sign)}
      {const isSet = $derived(study.node.notes?.sign === sign)}
      <button
        class="button small"
        aria-label={notes.signs[sign]}
        title={notes.signs[sign]}
        aria-pressed={isSet}
        disabled={!study.node.move}
        onclick={() => study.setNotes({ sign: isSet ? undefined : sign })}
      >
        {sign}
      </button>
    {/each}
  </div>
  <p class="muted small-print" aria-live="polite">
    {pen.tail ? t.arrowEnd : pen.tool === 'arrow' ? t.arrowStart : t.drawNote}
  </p>
</div>

<style>
  .palette,
  [role='group'] {
    display: grid;
    gap: 0.25rem;
  }
  [role='group'] {
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
  }
  .button.small {
    padding: 0;
    font-size: var(--type-m);
  }
  .palette .button[aria-pressed='true'] {
    border-color: var(--accent);
    outline-offset: 0;
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 0.5px var(--accent);
    color: var(--accent);
  }
  @media (forced-colors: active) {
    .palette .button[aria-pressed='true'] {
      border-width: 3px;
    }
  }
</style>
