<script lang="ts">
  import { defaultOpeningRule, openingRulesFor } from '../../../lib/game/opening-rule.ts';
  import { FOUL_MODES, type GameSettings } from '../../../lib/game/settings.ts';
  import type { Rule } from '../../../lib/rules/rule.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import Choice from '../../ui/controls/Choice.svelte';
  import Select from '../../ui/controls/Select.svelte';
  import Toggle from '../../ui/controls/Toggle.svelte';
  import { t } from './messages.ts';
  import SizeSelect from './SizeSelect.svelte';

  let { settings = $bindable() }: { settings: GameSettings } = $props();

  const FAMILIES = ['freestyle', 'standard', 'renju', 'caro'] as const;

  const id = $props.id();
  const family = $derived(settings.rule === 'caro-exact' ? 'caro' : settings.rule);

  function change(fields: Partial<GameSettings>): void {
    settings = { ...settings, ...fields };
  }

  /** An opening rule that was chosen on purpose stays for as long as it can be played. */
  function changeBoard(rule: Rule, size: number): void {
    const chosen = settings.opening !== defaultOpeningRule(settings.rule, settings.size);
    const stays = chosen && openingRulesFor(rule, size).includes(settings.opening);
    change({ rule, size, opening: stays ? settings.opening : defaultOpeningRule(rule, size) });
  }
</script>

<Choice
  label={t.rule}
  options={FAMILIES}
  name={rules.rule}
  note={t.ruleNotes[settings.rule]}
  bind:value={() => family, (rule) => changeBoard(rule, settings.size)}
/>
{#if family === 'caro'}
  <Toggle
    label={t.exactlyFive}
    bind:checked={
      () => settings.rule === 'caro-exact',
      (exact) => changeBoard(exact ? 'caro-exact' : 'caro', settings.size)
    }
  />
{:else if family === 'renju'}
  <Choice
    label={t.fouls}
    options={FOUL_MODES}
    name={t.foulModes}
    note={t.foulNotes[settings.fouls]}
    bind:value={() => settings.fouls, (fouls) => change({ fouls })}
  />
{/if}
<SizeSelect bind:value={() => settings.size, (size) => changeBoard(settings.rule, size)} />
{#if !settings.setUp.trim()}
  <Select
    label={t.opening}
    options={openingRulesFor(settings.rule, settings.size)}
    name={rules.opening}
    note={t.openingNotes[settings.opening]}
    bind:value={() => settings.opening, (opening) => change({ opening })}
  />
{/if}
<details>
  <summary class="small-print">{t.fromPosition}</summary>
  <input
    type="text"
    aria-label={t.position}
    aria-describedby={id}
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    bind:value={() => settings.setUp, (setUp) => change({ setUp })}
  />
  <p {id} class="field-note">{t.positionNote}</p>
</details>

<style>
  summary {
    padding-block: 0.25rem;

    font-weight: 600;
  }
  input {
    margin-top: 0.375rem;
    font-family: var(--font-mono);
  }
</style>
