<!-- @component Keeps a game or a challenge going from any screen, and leads back to it. -->
<script lang="ts">
  import { t } from '../shell/messages.ts';
  import { router } from '../shell/router.svelte.ts';
  import { profile } from './identity.ts';
  import { liveGame } from './live-game.svelte.ts';

  const { screen, argument } = $derived(router.route);
  const { id, invitation } = $derived(liveGame);
  const isAt = (room: string): boolean => screen === 'online' && argument === room;

  async function resume(): Promise<void> {
    await profile.load();
    const { unfiled, isHosting } = profile.current;
    if (unfiled || isHosting) await (await import('./client.svelte.ts')).client.resume();
  }

  resume().catch(() => undefined);
</script>

{#if id && !isAt(id)}
  <a class="notice banner" href="#/online/{id}">{t.liveGame}</a>
{:else if !id && invitation && !isAt(invitation.id) && !isAt('')}
  <a class="notice banner" href="#/online/{invitation.id}">
    {t.challengesYou(invitation.host.name)}
  </a>
{/if}
