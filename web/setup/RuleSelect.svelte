<script lang="ts">
  import { RULES, type Rule } from '../../lib/rules/rule.ts';
  import Select from '../controls/Select.svelte';
  import { t as rules } from '../rules/messages.ts';
  import { t } from './messages.ts';

  let { value = $bindable() }: { value: Rule } = $props();
</script>

<Select label={t.rule} options={RULES} name={(rule) => rules.rule[rule]} bind:value />
