<!--
  @component
  Keeps the app for offline play. A new version is offered on the home screen alone, and otherwise
  waits until every tab has closed, so it never interrupts a game.
-->
<script lang="ts">
  import { availableThreads } from '../engine/support.ts';
  import { preferences } from '../settings/preferences.svelte.ts';
  import { router } from '../shell/router.svelte.ts';
  import { storageStatus } from '../storage/status.svelte.ts';
  import { buildsInUse } from './builds.ts';
  import { installation } from './installation.svelte.ts';
  import { t } from './messages.ts';

  const threads = $derived(preferences.allThreads ? availableThreads() : 1);
  // Without storage the games are only in memory, and a reload would lose them.
  const mayReload = $derived(router.route.screen === '' && !storageStatus.trouble);

  let refused = $state(false);

  $effect(() => {
    if (import.meta.env.PROD) void installation.keepOffline(buildsInUse(threads));
  });
</script>

{#if installation.updateIsReady && mayReload}
  <div class="notice good banner">
    <p role="alert">{refused ? t.closeOtherTabs : t.ready}</p>
    <button class="button small" onclick={async () => (refused = !(await installation.update()))}>
      {t.update}
    </button>
  </div>
{/if}
