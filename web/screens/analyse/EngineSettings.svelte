<script lang="ts">
  import { availableThreads } from '../../model/engine/support.ts';
  import { MOST_MEGABYTES } from '../../model/kept-analysis/pages.ts';
  import { useStored } from '../../model/services.ts';
  import Dialog from '../../ui/controls/Dialog.svelte';
  import { t as controls } from '../../ui/controls/messages.ts';
  import Select from '../../ui/controls/Select.svelte';
  import { t } from './engine-messages.ts';
  import { ANALYSIS_SETTINGS, LINE_COUNTS, MEMORY_CHOICES } from './settings.ts';

  const { onclear, onclose }: { onclear: () => Promise<boolean>; onclose: () => void } = $props();

  const THREADS = Array.from({ length: availableThreads() }, (_, index) => index + 1);

  const settings = useStored(ANALYSIS_SETTINGS).fields;

  let clearing = $state<'asked' | 'done' | 'failed'>();

  async function clear(): Promise<void> {
    clearing = (await onclear()) ? 'done' : 'failed';
  }
</script>

<Dialog title={t.engineSettings} {onclose}>
  <Select label={t.lines} options={LINE_COUNTS} name={String} bind:value={settings.lines} />
  <Select
    label={t.threads}
    options={THREADS}
    name={String}
    note={THREADS.length === 1 ? t.oneThread : undefined}
    bind:value={
      () => Math.min(settings.threads, THREADS.length), (threads) => (settings.threads = threads)
    }
  />
  <Select
    label={t.memory}
    options={MEMORY_CHOICES}
    name={(mb) => `${mb} MB`}
    bind:value={settings.hashMb}
  />
  <div class="fields tight">
    <div>
      <span class="field-label">{t.keptAnalysis}</span>
      <p class="field-note">{t.keptNote(MOST_MEGABYTES)}</p>
    </div>
    <div class="buttons">
      <!-- One element serves both steps, so that the focus stays on it. -->
      <button
        class={['button small', { danger: clearing === 'asked' }]}
        onclick={() => (clearing === 'asked' ? clear() : (clearing = 'asked'))}
      >
        {clearing === 'asked' ? t.reallyClear : t.clearKept}
      </button>
      {#if clearing === 'asked'}
        <button class="button small" onclick={() => (clearing = undefined)}>
          {controls.cancel}
        </button>
      {/if}
    </div>
    {#if clearing === 'done'}
      <p class="notice good" role="status">{t.cleared}</p>
    {:else if clearing === 'failed'}
      <p class="notice error" role="alert">{t.notCleared}</p>
    {/if}
  </div>
</Dialog>
