<script lang="ts">
  import type { SettingsError } from '../../lib/game/settings.ts';
  import type { Position } from '../../lib/rules/position.ts';
  import type { Rule } from '../../lib/rules/rule.ts';
  import Dialog from '../controls/Dialog.svelte';
  import OpponentField from '../opponents/OpponentField.svelte';
  import { t as rules } from '../rules/messages.ts';
  import { t as setup } from '../setup/messages.ts';
  import { explainSettingsError } from '../setup/settings-error.ts';
  import { lastSetup, playFrom } from '../setup/setup.ts';
  import { t } from './messages.ts';

  const { position, rule, onclose }: { position: Position; rule: Rule; onclose: () => void } =
    $props();

  let opponent = $state(lastSetup.current.opponents[1]);
  let error = $state.raw<SettingsError>();

  function start(): void {
    error = playFrom(position, rule, opponent);
    if (!error) onclose();
  }
</script>

<Dialog title={t.playOn} {onclose}>
  <div class="fields">
    <OpponentField label={setup.opponent} bind:value={opponent} />
    {#if error}<p class="notice error" role="alert">{explainSettingsError(error)}</p>{/if}
    <button class="button primary" onclick={start}>
      {t.playAs(rules.colour[position.toMove])}
    </button>
  </div>
</Dialog>
