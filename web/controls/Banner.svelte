<!-- @component A warning across the top of the app, until the person closes it. -->
<script lang="ts">
  import IconButton from './IconButton.svelte';
  import { t } from './messages.ts';

  const { text }: { text: string } = $props();

  let closed = $state(false);
</script>

{#if !closed}
  <div class="notice">
    <p role="alert">{text}</p>
    <IconButton icon="close" label={t.close} onclick={() => (closed = true)} />
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    padding: 0.125rem 0.25rem 0.125rem 1rem;
    border-radius: 0;
    font-size: 0.875rem;
    line-height: 1.3;
  }
</style>
