<!-- @component A few characters centred on the origin of a drawing whose unit is a cell. -->
<script lang="ts">
  const { text, colour }: { text: string; colour: string } = $props();

  // A small per cent sign leaves room for large figures.
  const figures = $derived(text.replace(/\s?%$/, ''));
  const isRate = $derived(figures !== text);
  const size = $derived.by(() => {
    // A cross is only half as tall as a figure.
    if (text === '×') return 38;
    return isRate ? 18 : ([22, 22, 20, 15].at(text.length) ?? 13);
  });
</script>

<!-- Browsers lay out text badly at sizes under one unit, so it is set large and scaled down. -->
<text transform="scale(0.025)" font-size={size} style:fill={colour}>
  {figures}{#if isRate}<tspan font-size="10">%</tspan>{/if}
</text>

<style>
  text {
    font-family: var(--font);
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
