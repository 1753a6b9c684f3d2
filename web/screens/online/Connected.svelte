<!-- @component The lobby or a room, for as long as the server will have this page. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t as shell } from '../../app/messages.ts';
  import { installation } from '../../model/installation/installation.svelte.ts';
  import { client } from '../../model/online/client.svelte.ts';
  import Loading from '../../ui/page/Loading.svelte';
  import Problem from '../../ui/page/Problem.svelte';
  import LobbyScreen from './LobbyScreen.svelte';
  import { t } from './messages.ts';
  import RoomScreen from './RoomScreen.svelte';

  const { id }: { id: string } = $props();

  const { line } = client;
  onMount(() => client.use());
</script>

{#if line.rejection === 'outdated'}
  <Problem
    title={t.title}
    text={t.denials.outdated}
    way={shell.reload}
    to={() => installation.discardAndReload()}
  />
{:else if line.rejection}
  <Problem
    title={t.title}
    text={t.denials[line.rejection]}
    way={t.reconnect}
    to={() => line.open()}
  />
{:else if !client.you}
  <Loading text={t.connecting} />
{:else if id}
  <RoomScreen {id} />
{:else}
  <LobbyScreen />
{/if}
