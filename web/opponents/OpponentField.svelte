<script lang="ts">
  import { OPPONENTS, type Opponent } from '../../lib/players/opponent.ts';
  import { RATINGS } from '../../lib/players/level-ratings.ts';
  import Select from '../controls/Select.svelte';
  import { t } from './messages.ts';
  import { opponentName } from './names.ts';

  let { label, value = $bindable() }: { label: string; value: Opponent } = $props();

  function describe(opponent: Opponent): string {
    const kind = typeof opponent === 'number' ? t.titles[opponent] : t.classicTitle;
    return `${opponentName(opponent)} · ${kind} · ${RATINGS[opponent]}`;
  }
</script>

<Select {label} options={OPPONENTS} name={describe} note={t.sees[value]} bind:value />
