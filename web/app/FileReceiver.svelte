<!-- @component Takes a record that is dropped or pasted on any screen, and shows how it fares. -->
<script lang="ts">
  import { router } from '../base/routes/router.svelte.ts';
  import { opening } from '../model/files/import-status.svelte.ts';
  import { t } from '../model/files/messages.ts';
  import { openRecords } from '../model/files/open-records.ts';
  import Dialog from '../ui/controls/Dialog.svelte';

  /** Elsewhere a stray paste is more likely a slip than a wish to leave. */
  const PASTE_SCREENS = ['', 'games', 'analyse', 'file'];

  function allowDrop(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  function drop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void openRecords(files);
  }

  function paste({ target, clipboardData }: ClipboardEvent): void {
    const isTyping = target instanceof Element && target.closest('input, textarea, dialog');
    if (isTyping || !clipboardData || !PASTE_SCREENS.includes(router.route.screen)) return;
    const files = [...clipboardData.files];
    void openRecords(files.length > 0 ? files : clipboardData.getData('text'));
  }
</script>

<svelte:window ondragover={allowDrop} ondrop={drop} onpaste={paste} />

{#if opening.current}
  <label class="card">
    {t.reading(opening.current.name)}
    <progress value={opening.current.share}></progress>
  </label>
{:else if opening.failures.length > 0}
  <Dialog title={t.cannotOpen} onclose={() => (opening.failures = [])}>
    <div class="fields">
      {#each opening.failures as { name, reason }, index (index)}
        <p class="notice error" role="alert"><strong>{name}</strong><br />{reason}</p>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  label {
    position: fixed;
    inset: auto 1rem 1rem;
    display: grid;
    gap: 0.5rem;
    max-width: 26rem;
    margin: auto;
    border: 1px solid var(--border);
    overflow-wrap: anywhere;
  }
</style>
