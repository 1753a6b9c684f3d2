<!-- @component A diagram's game on the board, with its moves numbered and the next one ringed. -->
<script lang="ts">
  import { isInZone } from '../../../lib/game/opening-rule.ts';
  import { nextStep, playablePoints } from '../../../lib/game/step.ts';
  import { forbiddenPoints } from '../../../lib/rules/foul.ts';
  import { t as play } from '../../model/wording/game-messages.ts';
  import Board from '../../ui/board/Board.svelte';
  import type { BoardLine, Mark } from '../../ui/board/marks.ts';
  import { t } from './messages.ts';
  import type { Walkthrough } from './walkthrough.svelte.ts';

  const { walkthrough, label }: { walkthrough: Walkthrough; label: string } = $props();

  const { game, next } = $derived(walkthrough);
  const { position, settings, result } = $derived(game);
  const step = $derived(nextStep(game));
  const zone = $derived(step?.kind === 'move' ? step.zone : undefined);
  const fouls = $derived(step && settings.rule === 'renju' ? forbiddenPoints(position) : []);
  const suggested = $derived(next && 'point' in next ? [next.point] : []);

  const marks: Mark[] = $derived([
    ...game.moves.flatMap((point, index): Mark[] =>
      point === 'pass' ? [] : [{ kind: 'label', point, text: String(index + 1) }],
    ),
    ...game.offers.map((point): Mark => ({
      kind: 'ghost',
      point,
      colour: 'black',
      description: play.mark.offered,
    })),
    ...suggested.map((point): Mark => ({ kind: 'hint', point, description: t.suggested })),
    ...fouls.map((point): Mark => ({ kind: 'forbidden', point, description: play.mark.forbidden })),
  ]);

  const lines = $derived.by((): BoardLine[] => {
    if (result?.reason === 'five') return [{ kind: 'win', points: result.line }];
    const foul = result?.reason === 'foul' ? result.foul : (game.claimable ?? game.lapsed);
    return (foul?.lines ?? []).map((points) => ({ kind: 'foul', points }));
  });
</script>

<Board
  size={position.size}
  stones={position.stones}
  {marks}
  {lines}
  isInZone={zone && ((point) => isInZone(point, zone, position.size))}
  {label}
  toPlay={step && position.toMove}
  playable={new Set(playablePoints(game))}
  confirm="never"
  onchoose={(point) => walkthrough.choose(point)}
/>
