<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    note?: string;
    disabled?: boolean;
  }

  let { label, checked = $bindable(), note, disabled = false }: Props = $props();

  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <input
    {id}
    type="checkbox"
    role="switch"
    aria-describedby={note && `${id}-note`}
    {disabled}
    bind:checked
  />
  {#if note}<p id="{id}-note" class="field-note">{note}</p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    column-gap: 1rem;
  }
  p {
    margin-top: 0;
  }
  input {
    width: 2.75rem;
    height: 1.625rem;
    margin: 0;
    border-radius: 1rem;
    appearance: none;
    background: radial-gradient(circle, var(--surface) 0.58rem, transparent 0.63rem) left / 1.625rem
      no-repeat var(--border-strong);
    cursor: pointer;
    transition: background 120ms;
  }
  input:checked {
    background-color: var(--accent);
    background-position: right;
  }
  input:disabled {
    opacity: 0.4;
    cursor: default;
  }
  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
