<!-- @component Stands in for a screen that is on its way. A short wait shows nothing. -->
<script lang="ts">
  import { t } from '../controls/messages.ts';

  const { text }: { text?: string } = $props();
</script>

<label class="muted late">{text ?? t.loading}<progress></progress></label>

<style>
  label {
    display: grid;
    gap: 0.75rem;
    width: 12rem;
    margin: 30dvh auto 0;
    text-align: center;
  }
</style>
