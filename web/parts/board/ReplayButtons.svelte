<!-- @component Steps through a line of moves, by button or by the arrow, Home and End keys. -->
<script lang="ts">
  import { t } from '../../model/wording/game-messages.ts';
  import IconButton from '../../ui/controls/IconButton.svelte';

  interface Props {
    isAtStart: boolean;
    isAtEnd: boolean;
    /** By how many moves. To go all the way it is infinite. */
    onjump: (moves: number) => void;
  }

  const { isAtStart, isAtEnd, onjump }: Props = $props();

  const JUMPS = [
    { icon: 'first', key: 'Home', moves: -Infinity },
    { icon: 'previous', key: 'ArrowLeft', moves: -1 },
    { icon: 'next', key: 'ArrowRight', moves: 1 },
    { icon: 'last', key: 'End', moves: Infinity },
  ] as const;

  function jumpByKey(event: KeyboardEvent): void {
    const jump = JUMPS.find(({ key }) => key === event.key);
    const elsewhere =
      event.target instanceof Element && event.target.closest('dialog, select, input, textarea');
    if (!jump || elsewhere || event.defaultPrevented || event.altKey) return;
    event.preventDefault();
    onjump(jump.moves);
  }
</script>

<svelte:window onkeydown={jumpByKey} />

{#each JUMPS as { icon, moves } (icon)}
  <IconButton
    {icon}
    repeats
    label={t.replay[icon]}
    disabled={moves < 0 ? isAtStart : isAtEnd}
    onclick={() => onjump(moves)}
  />
{/each}
