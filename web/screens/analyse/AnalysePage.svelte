<script lang="ts">
  import { useStored } from '../../model/services.ts';
  import WithSource from '../../parts/library/WithSource.svelte';
  import AnalysisScreen from './AnalysisScreen.svelte';
  import { ANALYSIS_SETTINGS } from './settings.ts';

  const { argument }: { argument: string } = $props();
  const settings = useStored(ANALYSIS_SETTINGS);
</script>

{#await settings.load() then}
  <WithSource {argument}>
    {#snippet children(source)}<AnalysisScreen {source} />{/snippet}
  </WithSource>
{/await}
