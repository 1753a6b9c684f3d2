<!-- @component Keeps a game or a challenge going from any screen, and leads back to it. -->
<script lang="ts">
  import { router } from '../base/routes/router.svelte.ts';
  import { liveGame } from '../model/online/live-game.svelte.ts';
  import { profile } from '../model/online/profile.ts';
  import { t } from './messages.ts';

  const { screen, argument } = $derived(router.route);
  const { id, invitation } = $derived(liveGame);
  const isAt = (room: string): boolean => screen === 'online' && argument === room;

  async function resume(): Promise<void> {
    await profile.load();
    const { unfiled, isHosting } = profile.current;
    if (unfiled || isHosting)
      await (await import('../model/online/client.svelte.ts')).client.resume();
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
