<script lang="ts">
  import Icon, { type IconName } from './Icon.svelte';

  interface Props {
    icon: IconName;
    label: string;
    disabled?: boolean;
    /** Whether both taps of a double tap count. */
    repeats?: boolean;
    onclick: () => void;
  }

  const { icon, label, disabled = false, repeats, onclick }: Props = $props();
</script>

<button
  type="button"
  class="button quiet icon"
  aria-label={label}
  title={label}
  data-repeats={repeats || undefined}
  {disabled}
  {onclick}
>
  <Icon name={icon} />
</button>
