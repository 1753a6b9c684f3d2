<!-- @component Says whether a game against an engine counts towards the rating, and why not. -->
<script lang="ts">
  import { standingOf, type PlayedGame } from '../../model/games/played-game.ts';
  import { t } from './messages.ts';

  const { record }: { record: PlayedGame } = $props();

  const standing = $derived(standingOf(record));
</script>

{#if standing}
  <p class="muted" aria-live="polite">
    {record.game.result || standing === 'early-draw' ? t.ended[standing] : t.playing[standing]}
  </p>
{/if}

<style>
  p {
    padding-block: 0.375rem;
    font-size: 0.8125rem;
  }
</style>
