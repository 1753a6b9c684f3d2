<!-- @component A warning across the top of the app, until the person closes it. -->
<script lang="ts">
  import IconButton from './IconButton.svelte';
  import { t } from './messages.ts';

  const { text }: { text: string } = $props();

  let closed = $state(false);
</script>

{#if !closed}
  <div class="notice banner">
    <p role="alert">{text}</p>
    <IconButton icon="close" label={t.close} onclick={() => (closed = true)} />
  </div>
{/if}
