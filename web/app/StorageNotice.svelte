<script lang="ts">
  import { storageStatus } from '../base/storage/status.svelte.ts';
  import Banner from '../ui/controls/Banner.svelte';
  import { t } from './storage-messages.ts';
</script>

{#if storageStatus.trouble}
  {#key storageStatus.trouble}<Banner text={t.trouble[storageStatus.trouble]} />{/key}
{/if}
{#if storageStatus.setAside > 0}
  {#key storageStatus.setAside}<Banner text={t.setAside(storageStatus.setAside)} />{/key}
{/if}
