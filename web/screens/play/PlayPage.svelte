<script lang="ts">
  import { addressOf } from '../../base/routes/routes.ts';
  import { PLAYED_GAMES } from '../../model/games/game-store.ts';
  import { reopened } from '../../model/games/revision.ts';
  import { useServices } from '../../model/services.ts';
  import { t } from '../../model/wording/game-messages.ts';
  import Problem from '../../ui/page/Problem.svelte';
  import LocalGame from './LocalGame.svelte';

  const { argument: id }: { argument: string } = $props();
  const { store, timers } = useServices();
</script>

{#await store.get(PLAYED_GAMES, id) then record}
  {#if record}
    <LocalGame record={reopened(record, timers.now())} />
  {:else}
    <Problem title={t.missing} text={t.missingText} way={t.newGame} to={addressOf('new')} />
  {/if}
{/await}
