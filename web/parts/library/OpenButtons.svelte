<script lang="ts">
  import { t } from '../../model/files/messages.ts';
  import Dialog from '../../ui/controls/Dialog.svelte';
  import { chooseFiles } from '../../ui/controls/files.ts';
  import Icon from '../../ui/controls/Icon.svelte';
  import { useImporter } from './import-status.svelte.ts';

  const { open } = useImporter();
  let isPasting = $state(false);
  /** It outlives the dialog, so that text which could not be read can be corrected. */
  let text = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    isPasting = false;
    void open(text);
  }
</script>

<button class="button" onclick={async () => open(await chooseFiles(true))}>
  <Icon name="open" />{t.openFile}
</button>
<button class="button" onclick={() => (isPasting = true)}>{t.paste}</button>
{#if isPasting}
  <Dialog title={t.paste} onclose={() => (isPasting = false)}>
    <form class="fields" onsubmit={submit}>
      <textarea
        rows="7"
        aria-label={t.pasteHere}
        placeholder={t.pasteHere}
        spellcheck="false"
        bind:value={text}></textarea>
      <button class="button primary" disabled={!text.trim()}>{t.open}</button>
    </form>
  </Dialog>
{/if}
