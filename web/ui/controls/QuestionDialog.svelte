<script lang="ts">
  import Dialog from './Dialog.svelte';
  import { t } from './messages.ts';
  import { openQuestion } from './question.svelte.ts';

  const question = $derived(openQuestion());
</script>

{#if question}
  <Dialog title={question.title} onclose={() => question?.settle()}>
    {#if question.text}<p class="muted">{question.text}</p>{/if}
    <div class="buttons fill">
      <button class="button" onclick={() => question.settle()}>{t.cancel}</button>
      {#each question.answers as { value, label, tone } (value)}
        <button class="button {tone}" onclick={() => question.settle(value)}>{label}</button>
      {/each}
    </div>
  </Dialog>
{/if}
