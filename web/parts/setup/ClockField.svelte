<script lang="ts">
  import { startingMs, TIME_PRESETS } from '../../../lib/clock/time-control.ts';
  import type { TimeControl } from '../../../lib/clock/time-control.ts';
  import { describeClock } from '../../model/wording/describe.ts';
  import Choice from '../../ui/controls/Choice.svelte';
  import Select from '../../ui/controls/Select.svelte';
  import { t } from './messages.ts';

  let { label, control = $bindable() }: { label: string; control: TimeControl } = $props();

  const CUSTOM = TIME_PRESETS.length;
  const OPTIONS = [...TIME_PRESETS.keys(), CUSTOM];
  const KINDS = ['sudden-death', 'increment', 'per-move'] as const;

  const preset = TIME_PRESETS.findIndex((each) => describeClock(each) === describeClock(control));
  let option = $state(preset < 0 ? CUSTOM : preset);
  const custom = $state({
    kind: control.kind === 'none' ? 'increment' : control.kind,
    minutes: 'initialMs' in control ? control.initialMs / 60_000 : 5,
    increment: control.kind === 'increment' ? control.incrementMs / 1000 : 3,
    seconds: control.kind === 'per-move' ? startingMs(control) / 1000 : 20,
  });

  function customControl(): TimeControl {
    const { kind, minutes, increment, seconds } = custom;
    if (kind === 'per-move') return { kind, moveMs: Math.round(seconds * 1000) };
    const initialMs = Math.round(minutes * 60_000);
    if (kind === 'sudden-death') return { kind, initialMs };
    return { kind, initialMs, incrementMs: Math.round(increment * 1000) };
  }

  $effect(() => {
    control = TIME_PRESETS.at(option) ?? customControl();
  });
</script>

{#snippet amount(field: 'minutes' | 'increment' | 'seconds')}
  <label>
    <span class="field-label">{t.amounts[field]}</span>
    <input type="number" inputmode="decimal" min="0" step="any" bind:value={custom[field]} />
  </label>
{/snippet}

<Select
  {label}
  options={OPTIONS}
  name={(each) => (each === CUSTOM ? t.custom : describeClock(TIME_PRESETS[each]))}
  bind:value={option}
/>
{#if option === CUSTOM}
  <div class="fields" role="group" aria-label="{label} · {t.custom}">
    <Choice label={t.kind} options={KINDS} name={t.kinds} bind:value={custom.kind} />
    <div class="field-row">
      {@render amount(custom.kind === 'per-move' ? 'seconds' : 'minutes')}
      {#if custom.kind === 'increment'}{@render amount('increment')}{/if}
    </div>
  </div>
{/if}

<style>
  .fields {
    padding-left: 0.75rem;
    border-left: 2px solid var(--border);
  }
</style>
