<script lang="ts">
  import { onDestroy } from 'svelte';
  import { joinSentences } from '../../base/i18n/format.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { PROFILE } from '../../model/online/profile.ts';
  import { useServices, useStored } from '../../model/services.ts';
  import { findServer } from '../../parts/online/connect.ts';
  import { t as controls } from '../../ui/controls/messages.ts';
  import Loading from '../../ui/page/Loading.svelte';
  import Problem from '../../ui/page/Problem.svelte';
  import Connected from './Connected.svelte';
  import { t } from './messages.ts';
  import NameForm from './NameForm.svelte';
  import ServeCommand from './ServeCommand.svelte';

  const { argument: id }: { argument: string } = $props();
  const profile = useStored(PROFILE);
  const { timers } = useServices();

  const RETRY_MS = 2000;

  let server = $state<Awaited<ReturnType<typeof findServer>>>();

  let isShown = true;
  onDestroy(() => (isShown = false));

  async function look(): Promise<void> {
    if (isShown) [server] = await Promise.all([findServer(), profile.load()]);
    if (isShown && server === 'unreachable') timers.after(RETRY_MS, look);
  }
  void look();
</script>

{#if !server}
  <Loading text={t.connecting} />
{:else if server === 'unreachable'}
  <Problem
    title={t.title}
    text={profile.current.unfiled ? joinSentences([t.unreachable, t.gameGoesOn]) : t.unreachable}
    way={controls.home}
    to={addressOf('home')}
  />
{:else if server === 'found' && profile.current.name}
  <Connected {id} />
{:else}
  <div class="page narrow">
    <h1>{t.title}</h1>
    <div class="card fields">
      {#if server === 'found'}
        {#if id}<p>{t.invited}</p>{/if}
        <NameForm />
      {:else}
        <p><ServeCommand lead={t.needsServer} /></p>
        <a class="button" href={addressOf('new', 'people')}>{t.shareDevice}</a>
      {/if}
    </div>
  </div>
{/if}
