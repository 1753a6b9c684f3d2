<script lang="ts">
  import { onMount } from 'svelte';
  import type { Denial, Request, Terms } from '../../lib/online/messages.ts';
  import Dialog from '../controls/Dialog.svelte';
  import { t as games } from '../games/messages.ts';
  import { describeSettings } from '../rules/describe.ts';
  import { t as shell } from '../shell/messages.ts';
  import ChallengeDialog from './ChallengeDialog.svelte';
  import { client } from './client.svelte.ts';
  import { describeTerms, explainDenial } from './describe.ts';
  import { profile } from './identity.ts';
  import { liveGame } from './live-game.svelte.ts';
  import LobbyRow from './LobbyRow.svelte';
  import { t } from './messages.ts';
  import NameForm from './NameForm.svelte';

  onMount(() => client.watchLobby());

  let audience = $state.raw<Terms['audience']>();
  let isRenaming = $state(false);
  let denial = $state.raw<Denial>();

  const { lobby, you } = $derived(client);
  const challenges = $derived([
    ...client.challenges,
    ...(lobby?.challenges.filter(({ host }) => host.id !== you) ?? []),
  ]);

  async function send(request: Request): Promise<void> {
    denial = await client.line.send(request);
  }

  function rename(name: string): void {
    isRenaming = false;
    void send({ type: 'rename', name });
  }
</script>

<div class="page">
  <div>
    <h1>{t.title}</h1>
    <p class="muted">
      {t.youAre}
      <strong><bdi>{profile.current.name}</bdi></strong>
      <button class="button quiet small" onclick={() => (isRenaming = true)}>{t.rename}</button>
    </p>
  </div>
  {#if !client.line.isConnected}<p class="notice" role="alert">{t.reconnecting}</p>{/if}
  <div class="buttons fill">
    <button class="button primary" onclick={() => (audience = 'link')}>{t.invite}</button>
    <button class="button" onclick={() => (audience = 'open')}>{t.postOpen}</button>
  </div>
  {#if denial}<p class="notice error" role="alert">{explainDenial(denial)}</p>{/if}

  <section class="card" aria-live="polite">
    <h2>{t.challenges}</h2>
    {#if challenges.length === 0}<p class="muted">{t.noChallenges}</p>{/if}
    <ul>
      {#each challenges as challenge (challenge.id)}
        {const { id: room, host } = $derived(challenge)}
        {const isToYou = $derived(host.id !== you && challenge.audience !== 'open')}
        <LobbyRow
          title={host.id === you
            ? t.yourChallenge
            : isToYou
              ? shell.challengesYou(host.name)
              : host.name}
          note={describeTerms(challenge)}
        >
          {#if host.id === you || challenge.settings.setUp}
            <a class="button small" href="#/online/{room}">{t.show}</a>
          {:else if !liveGame.id}
            <button class="button primary small" onclick={() => send({ type: 'accept', room })}>
              {t.accept}
            </button>
          {/if}
          {#if host.id === you || isToYou}
            <button class="button small" onclick={() => send({ type: 'withdraw', room })}>
              {isToYou ? t.decline : t.withdraw}
            </button>
          {/if}
        </LobbyRow>
      {/each}
    </ul>
  </section>

  {#if lobby}
    <div class="columns">
      <section class="card">
        <h2>{t.online(lobby.online)}</h2>
        <ul>
          {#each lobby.players as { id, name, game } (id)}
            <LobbyRow title={name} note={id === you ? t.you : game ? t.isPlaying : undefined}>
              {#if id !== you && !game && !liveGame.id}
                <button
                  class="button small"
                  aria-label="{t.challenge}: {name}"
                  onclick={() => (audience = { id, name })}
                >
                  {t.challenge}
                </button>
              {/if}
            </LobbyRow>
          {/each}
        </ul>
      </section>
      <section class="card">
        <h2>{t.playing(lobby.playing)}</h2>
        {#if lobby.games.length === 0}<p class="muted">{t.noGames}</p>{/if}
        <ul>
          {#each lobby.games as { id, players, settings } (id)}
            <LobbyRow
              title={games.versus(players[0].name, players[1].name)}
              note={describeSettings(settings)}
            >
              <a class="button small" href="#/online/{id}">
                {players.some((player) => player.id === you) ? t.show : t.watch}
              </a>
            </LobbyRow>
          {/each}
        </ul>
      </section>
    </div>
  {/if}
</div>
{#if audience}
  <ChallengeDialog {audience} onclose={() => (audience = undefined)} />
{:else if isRenaming}
  <Dialog title={t.rename} onclose={() => (isRenaming = false)}>
    <NameForm onchoose={rename} />
  </Dialog>
{/if}

<style>
  h2 {
    margin-bottom: 0.5rem;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    align-items: start;
    gap: 1.25rem;
  }
  .quiet {
    color: var(--accent);
  }
  strong {
    overflow-wrap: anywhere;
  }
</style>
