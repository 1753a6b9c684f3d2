<!-- @component A page of one position, with its panel. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import BoardPage from '../../ui/board/BoardPage.svelte';
  import PositionBoard from './PositionBoard.svelte';

  type Page = Omit<ComponentProps<typeof BoardPage>, 'board'>;
  const { isBrief, children, ...shown }: Page & ComponentProps<typeof PositionBoard> = $props();
</script>

<BoardPage {isBrief} {children}>
  {#snippet board()}<PositionBoard {...shown} />{/snippet}
</BoardPage>
