<!-- @component Says whether a game or a study is in the library. -->
<script lang="ts">
  import type { SaveState } from '../../base/storage/store.svelte.ts';
  import { t } from '../../model/games/messages.ts';

  const { state }: { state: SaveState } = $props();
</script>

<p class={['small-print', state === 'unsaved' ? 'unsaved' : 'muted']}>{t.saveState[state]}</p>

<style>
  .unsaved {
    color: var(--danger);
  }
</style>
