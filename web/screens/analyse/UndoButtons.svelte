<!-- @component Undoes and redoes a study's edits, by button or by the usual keys. -->
<script lang="ts">
  import IconButton from '../../ui/controls/IconButton.svelte';
  import { t } from './messages.ts';
  import type { Study } from './study.svelte.ts';

  const { study }: { study: Study } = $props();

  function press(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    const key = event.key.toLowerCase();
    // A text field has an undo of its own.
    const isTyping = target instanceof Element && target.closest('dialog, [type=text], textarea');
    if (isTyping || !(ctrlKey || metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || shiftKey) study.redo();
    else study.undo();
  }
</script>

<svelte:window onkeydown={press} />

<IconButton
  icon="undo"
  label={t.undo}
  repeats
  disabled={!study.canUndo}
  onclick={() => study.undo()}
/>
<IconButton
  icon="redo"
  label={t.redo}
  repeats
  disabled={!study.canRedo}
  onclick={() => study.redo()}
/>
