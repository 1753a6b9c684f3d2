<!-- @component A modal dialog that is open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import { t } from './messages.ts';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();

  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<dialog class="card" aria-labelledby={id} closedby="any" {onclose} {@attach open}>
  <div class="title bar spread">
    <h2 {id}>{title}</h2>
    <IconButton icon="close" label={t.close} onclick={onclose} />
  </div>
  {@render children()}
</dialog>

<style>
  dialog {
    width: 28rem;
    max-width: calc(100vw - 1.5rem);
    max-height: calc(100dvh - 1.5rem);
    border: 1px solid var(--border);
    color: inherit;
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: rgb(15 12 8 / 50%);
  }
  .title {
    margin: -0.5rem -0.5rem 0.5rem 0;
  }
</style>
