<script lang="ts">
  import { t as shell } from '../shell/messages.ts';
  import Connected from './Connected.svelte';
  import { profile } from './identity.ts';
  import { findServer } from './line.svelte.ts';
  import { t } from './messages.ts';
  import NameForm from './NameForm.svelte';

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

{#if server === 'found' && profile.current.name}
  <Connected {id} />
{:else if server}
  <div class="page">
    <h1>{t.title}</h1>
    <div class="card fields">
      {#if server === 'found'}
        <NameForm />
      {:else if server === 'static'}
        <p>{t.needsServer}</p>
        <code>npm start -- --host 0.0.0.0</code>
        <p><a href="#/new/people">{t.shareDevice}</a></p>
      {:else}
        <p role="alert">{t.unreachable}</p>
        <p><a class="button" href="#/">{shell.home}</a></p>
      {/if}
    </div>
  </div>
{/if}

<style>
  .page {
    max-width: 32rem;
  }
  code {
    padding: 0.625rem 0.875rem;
    border-radius: var(--radius-small);
    background: var(--surface-sunken);
    font-family: var(--font-mono);
  }
</style>
