<script lang="ts">
  import { RATINGS } from '../../../lib/players/level-ratings.ts';
  import { OPPONENTS, type Opponent } from '../../../lib/players/opponent.ts';
  import { t } from '../../model/players/messages.ts';
  import { opponentName } from '../../model/players/names.ts';
  import Select from '../../ui/controls/Select.svelte';

  let { label, value = $bindable() }: { label: string; value: Opponent } = $props();

  function describe(opponent: Opponent): string {
    const kind = typeof opponent === 'number' ? t.titles[opponent] : t.classicTitle;
    return `${opponentName(opponent)} · ${kind} · ${RATINGS[opponent]}`;
  }
</script>

<Select {label} options={OPPONENTS} name={describe} note={t.sees[value]} bind:value />
