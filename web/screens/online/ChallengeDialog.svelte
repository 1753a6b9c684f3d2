<script lang="ts">
  import type { TimeControl } from '../../../lib/clock/time-control.ts';
  import { createGame } from '../../../lib/game/game.ts';
  import { STARTERS, type Terms } from '../../../lib/online/protocol.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { LAST_SETUP, settingsFromForm } from '../../model/games/setup.ts';
  import { Brief } from '../../model/online/brief.svelte.ts';
  import { PROFILE } from '../../model/online/profile.ts';
  import { randomHex } from '../../model/online/secret.ts';
  import { useServices, useStored } from '../../model/services.ts';
  import { explainSettingsError } from '../../model/wording/settings-error.ts';
  import { useOnlineClient } from '../../parts/online/connect.ts';
  import ClockField from '../../parts/setup/ClockField.svelte';
  import { t as setup } from '../../parts/setup/messages.ts';
  import RuleFields from '../../parts/setup/RuleFields.svelte';
  import Choice from '../../ui/controls/Choice.svelte';
  import Dialog from '../../ui/controls/Dialog.svelte';
  import Toggle from '../../ui/controls/Toggle.svelte';
  import { explainFailure } from './describe.ts';
  import { t } from './messages.ts';

  const { audience, onclose }: { audience: Terms['audience']; onclose: () => void } = $props();
  const { router, timers } = useServices();
  const client = useOnlineClient();
  const profile = useStored(PROFILE).fields;

  const last = useStored(LAST_SETUP).current.settings;
  let settings = $state(last);
  let starter = $state<Terms['starter']>('random');
  let separateClocks = $state(false);
  let isSending = $state(false);
  const problem = new Brief<string>(timers);
  const clocks: [TimeControl, TimeControl] = $state([...last.clocks]);

  const title = $derived(
    typeof audience === 'string'
      ? { link: t.invite, open: t.postOpen }[audience]
      : t.labelled(t.challenge, audience.name),
  );

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    const chosen = settingsFromForm(
      $state.snapshot(settings),
      $state.snapshot(clocks),
      separateClocks,
    );
    const trial = createGame(chosen, 0);
    if (!trial.ok) return void (problem.current = explainSettingsError(trial.error));
    [isSending, problem.current] = [true, undefined];
    const failure = await client.socket.send({
      type: 'challenge',
      id: randomHex(6),
      terms: { settings: chosen, starter, audience },
    });
    isSending = false;
    if (failure) return void (problem.current = explainFailure(failure));
    const own = client.challenges.find(({ host }) => host.id === client.you);
    if (own && audience !== 'open') router.go(addressOf('online', own.id));
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <form class="fields" novalidate onsubmit={submit}>
    <RuleFields bind:settings />
    <Choice label={setup.starter} options={STARTERS} name={t.starters} bind:value={starter} />
    <ClockField label={separateClocks ? t.yourClock : setup.timeControl} bind:control={clocks[0]} />
    {#if separateClocks}<ClockField label={t.theirClock} bind:control={clocks[1]} />{/if}
    <Toggle label={setup.separateClocks} bind:checked={separateClocks} />
    {#if profile.isHosting}<p class="muted">{t.replaces}</p>{/if}
    <div class="create">
      {#if problem.current}
        <p class="notice error" role="alert">{problem.current}</p>
      {:else if client.socket.isSilent}
        <p class="notice" role="alert">{t.reconnecting}</p>
      {/if}
      <button class="button primary" aria-disabled={isSending}>
        {isSending ? t.sending : t.create}
      </button>
    </div>
  </form>
</Dialog>

<style>
  .create {
    position: sticky;
    bottom: calc(-1 * var(--card-padding));
    display: grid;
    gap: 0.5rem;
    margin-block: -0.5rem calc(-1 * var(--card-padding));
    padding-block: 0.5rem var(--card-padding);
    background: var(--surface);
  }
  /* Keeps a focused field out from under the button. */
  :global(dialog):has(.create) {
    scroll-padding-bottom: 6rem;
  }
</style>
