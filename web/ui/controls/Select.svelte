<script lang="ts" generics="Value extends string | number">
  import type { OneOf } from './one-of.ts';

  let { label, value = $bindable(), options, name, note }: OneOf<Value> = $props();

  const id = $props.id();
</script>

<div>
  <label class="field-label" for={id}>{label}</label>
  <select {id} bind:value aria-describedby={note && `${id}-note`}>
    {#each options as option (option)}
      <option value={option}>{typeof name === 'function' ? name(option) : name[option]}</option>
    {/each}
  </select>
  {#if note}<p id="{id}-note" class="field-note">{note}</p>{/if}
</div>
