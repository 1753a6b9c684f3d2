<script lang="ts">
  import type { PlayedFoul } from '../../../lib/game/result.ts';
  import { opponentOf } from '../../../lib/rules/position.ts';
  import { t as engine } from '../../model/engine/messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import type { Playback } from '../../parts/board/playback.svelte.ts';
  import PlaybackBar from '../../parts/board/PlaybackBar.svelte';
  import { t as controls } from '../../ui/controls/messages.ts';
  import AddLineButton from './AddLineButton.svelte';
  import type { Prover } from './prover.svelte.ts';
  import { t } from './solver-messages.ts';
  import type { Study } from './study.svelte.ts';

  type Props = { prover: Prover; proof: Playback; study: Study; obstacle: string | undefined };
  const { prover, proof, study, obstacle }: Props = $props();

  const { finding } = $derived(prover);
  const mover = $derived(rules.colour[study.position.toMove]);

  const describeFoul = (foul: PlayedFoul | undefined): string | undefined =>
    foul && t.byFoul(foul.point, rules.foul[foul.kind]);

  const sentences = $derived.by((): (string | false | undefined)[] => {
    if (prover.isBusy && !finding) return [t.solving];
    if (finding?.kind === 'failed') return [engine.failed];
    if (finding?.kind === 'refuted')
      return [t.refuted(finding.moves), describeFoul(finding.foul), !obstacle && t.tryNote(mover)];
    if (obstacle) return [obstacle];
    const defender = prover.attacker && rules.colour[opponentOf(prover.attacker)];
    if (!finding) return [defender ? t.tryNote(defender) : t.solverNote];
    const { mode, solution } = finding;
    const { result, line, shortest } = solution;
    if (result !== 'win') return [result === 'none' ? t.noWin[mode](mover) : t.unknown];
    return [
      t.proven(mover, line.length),
      describeFoul(prover.foulEnding(solution)),
      shortest ? t.shortest[mode] : prover.isBusy ? t.shortening : t.maybeShorter,
      line.join(' '),
    ];
  });
</script>

<PlaybackBar playback={proof} />
<div role="status">
  {#each sentences.filter(Boolean) as sentence, index (index)}
    <p class={{ muted: index > 0 || !finding }}>{sentence}</p>
  {/each}
</div>
{#if finding?.kind === 'proof' && finding.solution.line.length > 1}
  <button class="button small primary" onclick={() => prover.startTrial(finding.solution)}>
    {t.tryDefence}
  </button>
{/if}
{#if finding?.kind === 'proof' && finding.solution.result === 'win'}
  {const moves = $derived(finding.solution.line)}
  <AddLineButton {study} line={{ moves, sign: '!', comment: t.proven(mover, moves.length) }} />
{/if}
{#if prover.isBusy}
  <button class="button small" onclick={() => prover.cancel()}>{controls.cancel}</button>
{:else if prover.attacker}
  <button class="button small" onclick={() => (prover.attacker = undefined)}>{t.stopTrying}</button>
{/if}
