<script lang="ts">
  import type { SettingsError } from '../../../lib/game/settings.ts';
  import type { Position } from '../../../lib/rules/position.ts';
  import type { Rule } from '../../../lib/rules/rule.ts';
  import { LAST_SETUP } from '../../model/games/setup.ts';
  import { useServices, useStored } from '../../model/services.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import { explainSettingsError } from '../../model/wording/settings-error.ts';
  import { t as setup } from '../../parts/setup/messages.ts';
  import OpponentField from '../../parts/setup/OpponentField.svelte';
  import Dialog from '../../ui/controls/Dialog.svelte';
  import { t } from './messages.ts';

  const { position, rule, onclose }: { position: Position; rule: Rule; onclose: () => void } =
    $props();
  const { starter } = useServices();

  let opponent = $state(useStored(LAST_SETUP).current.opponents[1]);
  let error = $state.raw<SettingsError>();

  function start(): void {
    error = starter.fromPosition(position, rule, opponent);
    if (!error) onclose();
  }
</script>

<Dialog title={t.playOn} {onclose}>
  <OpponentField label={setup.opponent} bind:value={opponent} />
  {#if error}<p class="notice error" role="alert">{explainSettingsError(error)}</p>{/if}
  <button class="button primary" onclick={start}>
    {t.playAs(rules.colour[position.toMove])}
  </button>
</Dialog>
