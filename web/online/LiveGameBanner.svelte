<script lang="ts">
  import { t } from '../shell/messages.ts';
  import { router } from '../shell/router.svelte.ts';
  import { liveGame } from './live-game.svelte.ts';

  const isThere = $derived(
    router.route.screen === 'online' && router.route.argument === liveGame.id,
  );
</script>

{#if liveGame.id && !isThere}<a class="notice" href="#/online/{liveGame.id}">{t.liveGame}</a>{/if}

<style>
  a {
    display: block;
    border-radius: 0;
    font-weight: 600;
    text-align: center;
  }
</style>
