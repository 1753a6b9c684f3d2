<script lang="ts">
  import { availableThreads } from '../../model/engine/support.ts';
  import { useStored } from '../../model/services.ts';
  import Dialog from '../../ui/controls/Dialog.svelte';
  import Select from '../../ui/controls/Select.svelte';
  import { t } from './engine-messages.ts';
  import { ANALYSIS_SETTINGS, LINE_COUNTS, MEMORY_CHOICES } from './settings.ts';

  const { onclose }: { onclose: () => void } = $props();

  const THREADS = Array.from({ length: availableThreads() }, (_, index) => index + 1);

  const settings = useStored(ANALYSIS_SETTINGS).fields;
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
</Dialog>
