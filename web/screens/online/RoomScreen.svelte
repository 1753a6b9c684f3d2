<!-- @component What an online address holds: first a challenge, and then its game. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { addressOf } from '../../base/routes/routes.ts';
  import { useOnlineClient } from '../../parts/online/connect.ts';
  import Loading from '../../ui/page/Loading.svelte';
  import Problem from '../../ui/page/Problem.svelte';
  import ChallengeScreen from './ChallengeScreen.svelte';
  import { t } from './messages.ts';
  import OnlineGame from './OnlineGame.svelte';

  const { id }: { id: string } = $props();
  const client = useOnlineClient();

  const { room: remote, release } = untrack(() => client.follow(id));
  onDestroy(release);
</script>

{#if remote.confirmed}
  <OnlineGame {remote} opened={remote.confirmed} />
{:else if remote.isMissing}
  {const guest = $derived(remote.wasDeclined ? remote.challenge?.audience : undefined)}
  <Problem
    title={t.title}
    text={typeof guest === 'object' ? t.declined(guest.name) : t.denials['not-found']}
    way={t.lobby}
    to={addressOf('online')}
  />
{:else if remote.challenge}
  <ChallengeScreen challenge={remote.challenge} />
{:else}
  <Loading />
{/if}
