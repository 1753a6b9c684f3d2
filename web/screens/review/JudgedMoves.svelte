<script lang="ts">
  import type { JudgedMove } from '../../../lib/review/verdict.ts';
  import type { Move } from '../../../lib/rules/position.ts';
  import MoveGrid from '../../parts/board/MoveGrid.svelte';
  import { t } from './messages.ts';
  import { VERDICT_SIGNS } from './verdict-signs.ts';

  interface Props {
    moves: readonly Move[];
    judged: readonly (JudgedMove | undefined)[];
    shown: number;
    onshow: (number: number) => void;
  }

  const { moves, judged, shown, onshow }: Props = $props();
</script>

<div>
  <MoveGrid {moves} {shown} {onshow}>
    {#snippet sign(number)}
      {const verdict = $derived(judged[number - 1]?.verdict)}
      {const fault = $derived(verdict && VERDICT_SIGNS[verdict])}
      {#if verdict && fault}
        {const name = $derived(t.verdicts[verdict])}
        <strong role="img" aria-label={name} title={name} style:color={fault.colour}>
          {fault.sign}
        </strong>
      {/if}
    {/snippet}
  </MoveGrid>
</div>

<style>
  div {
    display: flex;
    flex: 1 0 8.75rem;
    flex-direction: column;
    padding: 0.375rem;
  }
</style>
