<!-- @component A few alternatives side by side, of which one is chosen. -->
<script lang="ts" generics="Value extends string | number">
  import type { Snippet } from 'svelte';
  import type { OneOf } from './one-of.ts';

  type Props = OneOf<Value> & { isLabelHidden?: boolean; picture?: Snippet<[Value]> };
  let { label, value = $bindable(), options, name, note, isLabelHidden, picture }: Props = $props();

  const id = $props.id();
</script>

<fieldset aria-describedby={note && `${id}-note`}>
  <legend class={isLabelHidden ? 'visually-hidden' : 'field-label'}>{label}</legend>
  <div>
    {#each options as option (option)}
      <label>
        <input
          type="radio"
          class="covers-label"
          name={id}
          checked={option === value}
          onchange={() => (value = option)}
        />
        {@render picture?.(option)}
        {typeof name === 'function' ? name(option) : name[option]}
      </label>
    {/each}
  </div>
  {#if note}<p id="{id}-note" class="field-note">{note}</p>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  div {
    display: flex;
    gap: 3px;
    padding: 3px;
    border-radius: calc(var(--radius-small) + 2px);
    background: var(--surface-sunken);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 2.5rem;
    padding: 0.25rem;
    border-radius: var(--radius-small);
    font-size: var(--type-s);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
  }
  @media (width < 22.5rem) {
    label:lang(ru) {
      font-size: var(--type-xs);
    }
  }
  label:has(:checked) {
    background: light-dark(var(--surface), var(--accent-soft));
    box-shadow: inset 0 0 0 1.5px var(--accent);
    color: var(--accent);
  }
  @media (forced-colors: active) {
    input:checked {
      border: 2px solid;
    }
  }
</style>
