<script lang="ts">
  import Banner from '../controls/Banner.svelte';
  import { t } from './messages.ts';
  import { storageStatus } from './status.svelte.ts';
</script>

{#if storageStatus.trouble}
  {#key storageStatus.trouble}<Banner text={t.trouble[storageStatus.trouble]} />{/key}
{/if}
{#if storageStatus.setAside > 0}
  {#key storageStatus.setAside}<Banner text={t.setAside(storageStatus.setAside)} />{/key}
{/if}
