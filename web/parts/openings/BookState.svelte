<!-- @component Loads the opening book, and says why while there is none to show. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { useBook } from '../../model/book/shared-book.svelte.ts';
  import { t as engineWords } from '../../model/engine/messages.ts';
  import { useServices } from '../../model/services.ts';
  import { t } from './messages.ts';

  const { engine } = useServices();
  const shared = useBook();

  let isLoading = $state(true);

  async function load(): Promise<void> {
    isLoading = true;
    await shared.load();
    isLoading = false;
  }

  onMount(() => void load());
</script>

{#if engine.isHelpOff}
  <p class="muted" role="status">{engineWords.helpIsOff}</p>
{:else if !shared.book && isLoading}
  <p class="muted late" role="status">{t.loadingBook}</p>
{:else if !shared.book}
  <div class="notice error bar spread" role="alert">
    {shared.problem}
    <button class="button small" onclick={load}>{t.tryAgain}</button>
  </div>
{/if}

<style>
  div {
    gap: 0.75rem;
  }
  button {
    flex: none;
  }
</style>
