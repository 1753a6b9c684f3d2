<script lang="ts">
  import { encode } from 'uqr';
  import type { Challenge, Denial } from '../../lib/online/messages.ts';
  import { parsePosition } from '../../lib/rules/notation.ts';
  import Board from '../board/Board.svelte';
  import CopyField from '../controls/CopyField.svelte';
  import { t as rules } from '../rules/messages.ts';
  import { router } from '../shell/router.svelte.ts';
  import { client } from './client.svelte.ts';
  import { describeTerms, explainDenial } from './describe.ts';
  import { t } from './messages.ts';

  const { challenge }: { challenge: Challenge } = $props();

  const isOnLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

  let denial = $state.raw<Denial>();

  const { id: room, host, audience, settings } = $derived(challenge);
  const start = $derived(parsePosition(settings.setUp, settings.size));
  // The host may have opened the page at an address that means nothing to another device.
  const link = $derived(
    new URL(`#/online/${room}`, (isOnLoopback && client.address) || location.href).href,
  );
  const code = $derived(encode(link, { border: 3 }));
  const modules = $derived(
    code.data
      .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );

  async function withdraw(): Promise<void> {
    router.go('/online');
    await client.line.send({ type: 'withdraw', room });
  }
</script>

<div class="page">
  <div class="card fields">
    <div>
      <h1>
        {host.id !== client.you
          ? t.invitesYou(host.name)
          : typeof audience === 'string'
            ? t.waiting
            : t.waitingFor(audience.name)}
      </h1>
      <p class="muted">{describeTerms(challenge)}</p>
    </div>
    {#if settings.setUp && start.ok}
      <Board size={settings.size} stones={start.value.stones} />
      <p>{rules.toMove(rules.colour[start.value.toMove])}</p>
    {/if}
    {#if !client.line.isConnected}<p class="notice" role="alert">{t.reconnecting}</p>{/if}
    {#if host.id !== client.you}
      {#if denial}<p class="notice error" role="alert">{explainDenial(denial)}</p>{/if}
      <button
        class="button primary"
        onclick={async () => (denial = await client.line.send({ type: 'accept', room }))}
      >
        {t.accept}
      </button>
      {#if typeof audience === 'object' && audience.id === client.you}
        <button class="button" onclick={withdraw}>{t.decline}</button>
      {:else}
        <a class="button" href="#/online">{t.lobby}</a>{/if}
    {:else}
      {#if typeof audience === 'string'}
        <CopyField label={t.link} text={link} />
        <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={t.qrCode}>
          <path d={modules} />
        </svg>
        {#if isOnLoopback && !client.address}<p class="notice">{t.onlyHere}</p>{/if}
      {/if}
      <button class="button" onclick={withdraw}>{t.withdraw}</button>
    {/if}
  </div>
</div>

<style>
  .page {
    max-width: 32rem;
  }
  h1 {
    font-size: 1.375rem;
    overflow-wrap: anywhere;
  }
  svg {
    justify-self: center;
    width: 13rem;
    border-radius: var(--radius-small);
    background: #fff;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
