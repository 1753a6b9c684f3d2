<!-- @component Whose move it is, the buttons that step through the line, and the pen. -->
<script lang="ts">
  import { findWin } from '../../../lib/rules/five.ts';
  import { t as games } from '../../model/games/messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import ReplayButtons from '../../parts/board/ReplayButtons.svelte';
  import Stone from '../../ui/board/Stone.svelte';
  import Icon from '../../ui/controls/Icon.svelte';
  import Palette from './Palette.svelte';
  import type { Pen } from './pen.svelte.ts';
  import { t } from './study-messages.ts';
  import type { Study } from './study.svelte.ts';

  const { study, pen, refusal }: { study: Study; pen: Pen; refusal: string | undefined } = $props();

  const { toMove } = $derived(study.position);
  const winner = $derived(findWin(study.position, study.game.rule)?.colour);
</script>

<div class="bar">
  <p class="bar" role="status">
    <Stone colour={winner ?? toMove} />
    <span class="visually-hidden">{study.node.move}</span>
    {winner ? games.won(rules.colour[winner]) : rules.toMove(rules.colour[toMove])}
  </p>
  <button
    class={['button icon', pen.isOn ? 'primary' : 'quiet']}
    aria-label={t.annotate}
    title={t.annotate}
    aria-pressed={pen.isOn}
    onclick={() => (pen.isOn = !pen.isOn)}
  >
    <Icon path="M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5" />
  </button>
  <ReplayButtons
    isAtStart={study.path.length === 1}
    isAtEnd={study.node.children.length === 0}
    onjump={(moves) => study.jump(moves)}
  />
  {#if refusal}<p class="refusal" role="alert">{refusal}</p>{/if}
</div>
{#if pen.isOn}<Palette {study} {pen} />{/if}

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
  @media (width < 25rem) {
    div :global(.button.icon) {
      min-width: 2.375rem;
    }
  }
  .refusal {
    width: 100%;
    padding-bottom: 0.375rem;
    color: var(--danger);
  }
</style>
