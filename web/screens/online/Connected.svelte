<!-- @component The lobby or a room, unless the server refuses this page. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { installation } from '../../base/installation/installation.svelte.ts';
  import { useOnlineClient } from '../../parts/online/connect.ts';
  import { t as controls } from '../../ui/controls/messages.ts';
  import Loading from '../../ui/page/Loading.svelte';
  import Problem from '../../ui/page/Problem.svelte';
  import LobbyScreen from './LobbyScreen.svelte';
  import { t } from './messages.ts';
  import RoomScreen from './RoomScreen.svelte';

  const { id }: { id: string } = $props();
  const client = useOnlineClient();

  const { socket } = client;
  onMount(() => client.use());
</script>

{#if socket.rejection === 'outdated'}
  <Problem
    title={t.title}
    text={t.denials.outdated}
    way={controls.reload}
    to={() => installation.discardAndReload()}
  />
{:else if socket.rejection}
  <Problem
    title={t.title}
    text={t.denials[socket.rejection]}
    way={t.reconnect}
    to={() => socket.open()}
  />
{:else if !client.you}
  <Loading text={t.connecting} />
{:else if id}
  <RoomScreen {id} />
{:else}
  <LobbyScreen />
{/if}
