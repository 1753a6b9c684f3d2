<!--
  @component
  Keeps the app for offline play. A new version is offered on the home screen alone, and otherwise
  waits until every tab has closed, so it never interrupts a game.
-->
<script lang="ts">
  import { router } from '../../base/routes/router.svelte.ts';
  import { storageStatus } from '../../base/storage/status.svelte.ts';
  import { availableThreads } from '../../model/engine/support.ts';
  import { installation } from '../../model/installation/installation.svelte.ts';
  import { preferences } from '../../parts/settings/preferences.svelte.ts';
  import { buildsInUse } from './builds.ts';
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
