<!-- @component Who played the chapter's game, where and when, and how it ended. -->
<script lang="ts">
  import { t as games } from '../../model/games/messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import Select from '../../ui/controls/Select.svelte';
  import { t } from './study-messages.ts';
  import type { Study } from './study.svelte.ts';

  const { study }: { study: Study } = $props();

  const FIELDS = ['black', 'white', 'event', 'date'] as const;
  const RESULTS = ['none', 'black', 'white', 'draw'] as const;

  const { info } = $derived(study.game);
  const names = $derived({ ...rules.colour, event: t.event, date: t.date });

  function nameOf(result: (typeof RESULTS)[number]): string {
    if (result === 'none') return t.noResult;
    return result === 'draw' ? games.drawn : games.won(rules.colour[result]);
  }

  /** How the game ended was said of the result that it had. */
  function setResult(result: (typeof RESULTS)[number]): void {
    study.setInfo({ winner: result === 'none' ? undefined : result, ending: undefined });
  }
</script>

<details>
  <summary>{t.details}</summary>
  <div class="field-row">
    {#each FIELDS as field (field)}
      <label>
        <span class="field-label">{names[field]}</span>
        <input
          type="text"
          maxlength="100"
          placeholder={field === 'date' ? t.dateForm : undefined}
          bind:value={() => info[field] ?? '', (text) => study.setInfo({ [field]: text })}
        />
      </label>
    {/each}
    <Select
      label={t.result}
      options={RESULTS}
      name={nameOf}
      bind:value={() => info.winner ?? 'none', setResult}
    />
  </div>
</details>

<style>
  summary {
    padding-block: 0.375rem;
    font-size: var(--type-s);
    font-weight: 600;
  }
</style>
