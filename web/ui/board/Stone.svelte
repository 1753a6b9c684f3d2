<!-- @component A small stone to stand beside text. -->
<script lang="ts">
  import type { Colour } from '../../../lib/rules/position.ts';

  const { colour }: { colour: Colour } = $props();
</script>

<span class={colour}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 1.2em;
    height: 1.2em;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #5c5c60, #0b0b0d 70%);
    box-shadow: 0 0 0 1px var(--border-strong);
    forced-color-adjust: none;
  }
  .white {
    background: radial-gradient(circle at 35% 30%, #fff 40%, #d9d5ca);
  }
</style>
