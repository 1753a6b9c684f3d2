<script lang="ts">
  import { t as shell } from '../../app/messages.ts';
  import { profile } from '../../model/online/profile.ts';
  import { findServer } from '../../model/online/server-socket.svelte.ts';
  import Loading from '../../ui/page/Loading.svelte';
  import Problem from '../../ui/page/Problem.svelte';
  import Connected from './Connected.svelte';
  import { t } from './messages.ts';
  import NameForm from './NameForm.svelte';
  import ServeCommand from './ServeCommand.svelte';

  const { argument: id }: { argument: string } = $props();

  const RETRY_MS = 2000;

  let server = $state<Awaited<ReturnType<typeof findServer>>>();

  $effect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    let isShown = true;
    async function look(): Promise<void> {
      [server] = await Promise.all([findServer(), profile.load()]);
      if (server === 'unreachable' && isShown) retry = setTimeout(look, RETRY_MS);
    }
    void look();
    return () => {
      isShown = false;
      clearTimeout(retry);
    };
  });
</script>

{#if !server}
  <Loading text={t.connecting} />
{:else if server === 'unreachable'}
  <Problem title={t.title} text={t.unreachable} way={shell.home} to="#/" />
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
        <a class="button" href="#/new/people">{t.shareDevice}</a>
      {/if}
    </div>
  </div>
{/if}
