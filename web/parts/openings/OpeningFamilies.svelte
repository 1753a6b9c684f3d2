<!-- @component The 26 renju openings under the headings of their two families. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { NAMED_OPENINGS, type NamedOpening } from '../../../lib/rules/opening-names.ts';
  import { t } from './messages.ts';

  const { heading, card }: { heading: 'h2' | 'h3'; card: Snippet<[NamedOpening]> } = $props();
</script>

{#each ['D', 'I'] as const as family (family)}
  <svelte:element this={heading}>{t.families[family]}</svelte:element>
  <div>
    {#each NAMED_OPENINGS.filter(({ id }) => id.startsWith(family)) as opening (opening.id)}
      {@render card(opening)}
    {/each}
  </div>
{/each}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.25rem, 1fr));
    gap: 0.625rem;
  }
</style>
