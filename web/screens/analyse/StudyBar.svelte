<!-- @component Whose move it is, and the buttons that step through the line. -->
<script lang="ts">
  import { findWin } from '../../../lib/rules/five.ts';
  import { t as games } from '../../model/games/messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import ReplayButtons from '../../parts/board/ReplayButtons.svelte';
  import Stone from '../../ui/board/Stone.svelte';
  import type { Study } from './study.svelte.ts';

  const { study, refusal }: { study: Study; refusal: string | undefined } = $props();

  const { toMove } = $derived(study.position);
  const winner = $derived(findWin(study.position, study.game.rule)?.colour);
</script>

<div class="bar">
  <p class="bar" role="status">
    <Stone colour={winner ?? toMove} />
    <span class="visually-hidden">{study.node.move}</span>
    {winner ? games.won(rules.colour[winner]) : rules.toMove(rules.colour[toMove])}
  </p>
  <ReplayButtons
    isAtStart={study.path.length === 1}
    isAtEnd={study.node.children.length === 0}
    onjump={(moves) => study.jump(moves)}
  />
  {#if refusal}<p class="refusal" role="alert">{refusal}</p>{/if}
</div>

<style>
  div {
    flex-wrap: wrap;
    padding: 0.125rem 0.25rem 0.125rem 0.875rem;
  }
  [role='status'] {
    flex: 1 1 0;
    gap: 0.5rem;
    font-weight: 600;
    line-height: 1.1;
  }
  .refusal {
    width: 100%;
    padding-bottom: 0.375rem;
    color: var(--danger);
  }
</style>
