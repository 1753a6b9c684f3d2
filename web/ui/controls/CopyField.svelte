<!-- @component Text to pass on, with a button that copies it. -->
<script lang="ts">
  import { copyText } from './copy.ts';
  import { t } from './messages.ts';

  const { label, text }: { label: string; text: string } = $props();

  const id = $props.id();
  let copied = $state<string>();
</script>

<div>
  <label class="field-label" for={id}>{label}</label>
  <div class="field-with-button">
    <input
      {id}
      type="text"
      readonly
      value={text}
      onfocus={(event) => event.currentTarget.select()}
    />
    <button
      class="button"
      aria-live="polite"
      onclick={async () => (copied = (await copyText(text)) ? text : undefined)}
    >
      {copied === text ? t.copied : t.copy}
    </button>
  </div>
</div>
