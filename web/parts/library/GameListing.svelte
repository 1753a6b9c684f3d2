<!-- @component Games from the library's files, each a link to the analysis board. -->
<script lang="ts">
  import type { Listing } from '../../../lib/records/catalogue.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { detailsOf, headingOf } from '../../model/files/describe.ts';
  import { t } from '../../model/files/messages.ts';
  import { t as played } from '../../model/games/messages.ts';
  import Summary from '../../ui/board/Summary.svelte';

  const { games }: { games: readonly Listing[] } = $props();
</script>

<ul class="cards">
  {#each games as { file, index, info, moves, position } (`${file}/${index}`)}
    <li class="card">
      <Summary
        href={addressOf('analyse', `file/${file}/${index + 1}`)}
        {position}
        title={headingOf(info) ?? t.game(index + 1)}
      >
        <p class="muted">{[played.moves(moves), ...detailsOf(info)].join(' · ')}</p>
      </Summary>
    </li>
  {/each}
</ul>
