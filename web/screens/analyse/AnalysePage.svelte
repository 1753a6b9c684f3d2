<script lang="ts">
  import { untrack } from 'svelte';
  import { addressOf, type GamePath } from '../../base/routes/routes.ts';
  import { useServices, useStored } from '../../model/services.ts';
  import WithSource from '../../parts/library/WithSource.svelte';
  import AnalysisScreen from './AnalysisScreen.svelte';
  import { ANALYSIS_SETTINGS } from './settings.ts';

  const { argument }: { argument: string } = $props();
  const settings = useStored(ANALYSIS_SETTINGS);

  const path = untrack(() => argument.replace(/^reviewed\//, '')) as GamePath;
  const addsReview = untrack(() => path !== argument);
  // A reload must not bring back a review that was undone.
  if (addsReview) useServices().router.rename(addressOf('analyse', path));
</script>

{#await settings.load() then}
  <WithSource argument={path}>
    {#snippet children(source)}<AnalysisScreen {source} {addsReview} />{/snippet}
  </WithSource>
{/await}
