<!-- @component The lobby or a room, for as long as the server will have this page. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { installation } from '../pwa/installation.svelte.ts';
  import { t as shell } from '../shell/messages.ts';
  import { client } from './client.svelte.ts';
  import LobbyScreen from './LobbyScreen.svelte';
  import { t } from './messages.ts';
  import RoomScreen from './RoomScreen.svelte';

  const { id }: { id: string } = $props();

  const { line } = client;
  onMount(() => client.use());
</script>

{#if line.rejection}
  <div class="page">
    <h1>{t.title}</h1>
    <p class="notice error" role="alert">{t.denials[line.rejection]}</p>
    <p>
      {#if line.rejection === 'outdated'}
        <button class="button primary" onclick={() => installation.discardAndReload()}>
          {shell.reload}
        </button>
      {:else}
        <button class="button primary" onclick={() => line.open()}>{t.reconnect}</button>
      {/if}
    </p>
  </div>
{:else if !client.you}
  <div class="page">
    <h1>{t.title}</h1>
    <p class="muted" role="status">{t.connecting}</p>
  </div>
{:else if id}
  <RoomScreen {id} />
{:else}
  <LobbyScreen />
{/if}
