<!-- @component A challenge in the lobby, with the answers that this person may give to it. -->
<script lang="ts">
  import type { Challenge, Request } from '../../../lib/online/protocol.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { t as players } from '../../model/players/messages.ts';
  import { useServices } from '../../model/services.ts';
  import { useOnlineClient } from '../../parts/online/connect.ts';
  import { describeTerms } from './describe.ts';
  import LobbyRow from './LobbyRow.svelte';
  import { t } from './messages.ts';

  const { challenge, onrequest }: { challenge: Challenge; onrequest: (request: Request) => void } =
    $props();
  const { liveGame } = useServices();
  const client = useOnlineClient();

  const { id: room, host } = $derived(challenge);
  const isYours = $derived(host.id === client.you);
  const isToYou = $derived(!isYours && challenge.audience !== 'open');
  const title = $derived.by(() => {
    if (isYours) return t.yourChallenge;
    return isToYou ? players.challengesYou(host.name) : host.name;
  });
</script>

<LobbyRow {title} note={describeTerms(challenge)}>
  {#if isYours || challenge.settings.setUp}
    <a class="button small" href={addressOf('online', room)}>{t.show}</a>
  {:else if !liveGame.id}
    <button class="button primary small" onclick={() => onrequest({ type: 'accept', room })}>
      {t.accept}
    </button>
  {/if}
  {#if isYours || isToYou}
    <button class="button small" onclick={() => onrequest({ type: 'withdraw', room })}>
      {isToYou ? t.decline : t.withdraw}
    </button>
  {/if}
</LobbyRow>
