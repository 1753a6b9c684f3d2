<script lang="ts">
  import type { Challenge } from '../../../lib/online/protocol.ts';
  import { parsePosition } from '../../../lib/rules/notation.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { Brief } from '../../model/online/brief.svelte.ts';
  import type { Failure } from '../../model/online/server-socket.svelte.ts';
  import { useServices } from '../../model/services.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import { useOnlineClient } from '../../parts/online/connect.ts';
  import Board from '../../ui/board/Board.svelte';
  import CopyField from '../../ui/controls/CopyField.svelte';
  import { describeTerms, explainFailure } from './describe.ts';
  import { t } from './messages.ts';
  import QrCode from './QrCode.svelte';
  import ServeCommand from './ServeCommand.svelte';

  const { challenge }: { challenge: Challenge } = $props();
  const { router, timers, liveGame } = useServices();
  const client = useOnlineClient();

  const isOnLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

  const failure = new Brief<Failure>(timers);

  const { id: room, host, audience, settings, acceptedBy } = $derived(challenge);
  const start = $derived(parsePosition(settings.setUp, settings.size));
  // The host may have opened the page at an address that means nothing to another device.
  const link = $derived(
    new URL(addressOf('online', room), (isOnLoopback && client.address) || location.href).href,
  );
  const title = $derived.by(() => {
    if (host.id !== client.you) return t.invitesYou(host.name);
    return typeof audience === 'string' ? t.waiting : t.waitingFor(audience.name);
  });

  /** Resolves with whether it was done. */
  async function send(type: 'accept' | 'withdraw'): Promise<boolean> {
    failure.current = undefined;
    failure.current = await client.socket.send({ type, room });
    return !failure.current;
  }

  async function withdraw(): Promise<void> {
    if (await send('withdraw')) router.go(addressOf('online'));
  }
</script>

<div class="page narrow">
  <hgroup>
    <h1>{title}</h1>
    <p>{describeTerms(challenge)}</p>
  </hgroup>
  <div class="card fields">
    {#if settings.setUp && start.ok}
      <Board size={settings.size} stones={start.value.stones} />
      <p>{rules.toMove(rules.colour[start.value.toMove])}</p>
    {/if}
    {#if failure.current}
      <p class="notice error" role="alert">{explainFailure(failure.current)}</p>
    {:else if client.socket.isSilent}
      <p class="notice" role="alert">{t.reconnecting}</p>
    {/if}
    {#if acceptedBy && acceptedBy.id === client.you}
      <p class="notice" role="status">{t.awaitingHost(host.name)}</p>
      <button class="button" onclick={withdraw}>{t.withdraw}</button>
    {:else if host.id !== client.you}
      {#if liveGame.id}
        <p class="muted">{t.oneGame}</p>
      {:else}
        <button class="button primary" onclick={() => send('accept')}>{t.accept}</button>
      {/if}
      {#if typeof audience === 'object' && audience.id === client.you}
        <button class="button" onclick={withdraw}>{t.decline}</button>
      {:else}
        <a class="button" href={addressOf('online')}>{t.lobby}</a>
      {/if}
    {:else}
      {#if typeof audience === 'string'}
        <CopyField label={t.link} text={link} />
        <QrCode text={link} label={t.qrCode} />
        {#if isOnLoopback && !client.address}
          <p class="notice"><ServeCommand lead={t.onlyHere} /></p>
        {/if}
      {/if}
      <button class="button" onclick={withdraw}>{t.withdraw}</button>
    {/if}
  </div>
</div>
