<!-- @component A sentence, and the command that starts a server which other devices can reach. -->
<script lang="ts">
  const { lead }: { lead: string } = $props();
</script>

{lead}
<code>npm start -- --host 0.0.0.0</code>

<style>
  code {
    display: block;
    margin-top: 0.5rem;
    padding: 0.5rem;
    border-radius: var(--radius-small);
    background: color-mix(in srgb, currentColor 9%, transparent);
    font: min(0.875rem, 3.9vw) / 1.5 var(--font-mono);
    text-align: center;
    user-select: all;
  }
</style>
