<script lang="ts">
  import WithSource from '../../parts/library/WithSource.svelte';
  import AnalysisScreen from './AnalysisScreen.svelte';
  import { analysisSettings } from './settings.ts';

  const { argument }: { argument: string } = $props();
</script>

{#await analysisSettings.load() then}
  <WithSource address={argument}>
    {#snippet children(source)}<AnalysisScreen {source} />{/snippet}
  </WithSource>
{/await}
