<!-- @component Games from the library's files, each a link to the analysis board. -->
<script lang="ts">
  import type { Listing } from '../../lib/records/catalogue.ts';
  import Summary from '../board/Summary.svelte';
  import { t as played } from '../games/messages.ts';
  import { detailsOf, headingOf } from './describe.ts';
  import { t } from './messages.ts';

  const { games }: { games: readonly Listing[] } = $props();
</script>

<ul class="cards">
  {#each games as { file, index, info, moves, position } (`${file}/${index}`)}
    <li class="card">
      <Summary
        href="#/analyse/file/{file}/{index + 1}"
        {position}
        title={headingOf(info) ?? t.game(index + 1)}
      >
        <p class="muted">{[played.moves(moves), ...detailsOf(info)].join(' · ')}</p>
      </Summary>
    </li>
  {/each}
</ul>
