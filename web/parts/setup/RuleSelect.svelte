<script lang="ts">
  import { RULES, type Rule } from '../../../lib/rules/rule.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import Select from '../../ui/controls/Select.svelte';
  import { t } from './messages.ts';

  let { value = $bindable() }: { value: Rule } = $props();
</script>

<Select label={t.rule} options={RULES} name={rules.rule} bind:value />
