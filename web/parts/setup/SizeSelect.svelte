<script lang="ts">
  import { SIZES } from '../../../lib/rules/position.ts';
  import Select from '../../ui/controls/Select.svelte';
  import { t } from './messages.ts';

  let { value = $bindable() }: { value: number } = $props();
</script>

<Select label={t.size} options={SIZES} name={(size) => `${size}×${size}`} bind:value />
