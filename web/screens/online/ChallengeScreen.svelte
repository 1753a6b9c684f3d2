<script lang="ts">
  import type { Challenge, Denial } from '../../../lib/online/protocol.ts';
  import { parsePosition } from '../../../lib/rules/notation.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { useServices } from '../../model/services.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import { useOnlineClient } from '../../parts/online/connect.ts';
  import Board from '../../ui/board/Board.svelte';
  import CopyField from '../../ui/controls/CopyField.svelte';
  import { describeTerms, explainDenial } from './describe.ts';
  import { t } from './messages.ts';
  import QrCode from './QrCode.svelte';
  import ServeCommand from './ServeCommand.svelte';

  const { challenge }: { challenge: Challenge } = $props();
  const { router } = useServices();
  const client = useOnlineClient();

  const isOnLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

  let denial = $state.raw<Denial>();

  const { id: room, host, audience, settings } = $derived(challenge);
  const start = $derived(parsePosition(settings.setUp, settings.size));
  // The host may have opened the page at an address that means nothing to another device.
  const link = $derived(
    new URL(addressOf('online', room), (isOnLoopback && client.address) || location.href).href,
  );
  const title = $derived.by(() => {
    if (host.id !== client.you) return t.invitesYou(host.name);
    return typeof audience === 'string' ? t.waiting : t.waitingFor(audience.name);
  });

  async function withdraw(): Promise<void> {
    router.go(addressOf('online'));
    await client.socket.send({ type: 'withdraw', room });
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
    {#if !client.socket.isConnected}<p class="notice" role="alert">{t.reconnecting}</p>{/if}
    {#if host.id !== client.you}
      {#if denial}<p class="notice error" role="alert">{explainDenial(denial)}</p>{/if}
      <button
        class="button primary"
        onclick={async () => (denial = await client.socket.send({ type: 'accept', room }))}
      >
        {t.accept}
      </button>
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
