<!-- @component The board of a screen for study: a position and its five, under the person's settings. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Position } from '../../../lib/rules/position.ts';
  import type { Rule } from '../../../lib/rules/rule.ts';
  import Board from '../../ui/board/Board.svelte';
  import { usePreferences } from '../settings/preferences.ts';
  import { winLines } from './position-marks.ts';

  interface Props extends Omit<ComponentProps<typeof Board>, 'size' | 'stones'> {
    position: Position;
    rule: Rule;
  }

  const { position, rule, lines = [], ...rest }: Props = $props();
  const preferences = usePreferences();
</script>

<Board
  size={position.size}
  stones={position.stones}
  lines={[...lines, ...winLines(position, rule)]}
  confirm={preferences.confirm}
  coordinates={preferences.coordinates}
  {...rest}
/>
