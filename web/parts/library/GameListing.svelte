<!-- @component Games from the library, each a link to the analysis board or a puzzle. -->
<script lang="ts">
  import type { Listing } from '../../../lib/records/catalogue.ts';
  import { asksForWin } from '../../../lib/records/puzzle.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { pathOfListing } from '../../model/files/catalogue-client.ts';
  import { detailsOf, headingOf } from '../../model/files/describe.ts';
  import { t } from '../../model/files/messages.ts';
  import { t as played } from '../../model/games/messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import Summary from '../../ui/board/Summary.svelte';

  interface Props {
    games: readonly Listing[];
    /** The number of the move at which they open, if not where each game would by itself. */
    atMove?: number;
  }

  const { games, atMove }: Props = $props();
</script>

<ul class="cards">
  {#each games as listing (pathOfListing(listing))}
    {const { index, info, moves, position } = $derived(listing)}
    {const path = $derived(pathOfListing(listing))}
    <li class="card">
      <Summary
        href={asksForWin(info)
          ? addressOf('puzzles', path)
          : addressOf('analyse', atMove ? `${path}@${atMove}` : path)}
        {position}
        title={headingOf(info) ?? (info.goal ? t.problem(index + 1) : t.game(index + 1))}
      >
        {const task = $derived(rules.toMove(rules.colour[position.toMove]))}
        <p class="muted">
          {[info.goal ? task : played.moves(moves), ...detailsOf(info)].join(' · ')}
        </p>
      </Summary>
    </li>
  {/each}
</ul>
