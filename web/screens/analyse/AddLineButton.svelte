<!-- @component Adds a line from the position on the board to the study, or says that it is there. -->
<script lang="ts">
  import Icon from '../../ui/controls/Icon.svelte';
  import { addLine, hasLine, type NotedLine } from './annotate.ts';
  import { t } from './study-messages.ts';
  import type { Study } from './study.svelte.ts';

  const { study, line, isBrief }: { study: Study; line: NotedLine; isBrief?: boolean } = $props();

  const isThere = $derived(hasLine(study, line.moves));
  const label = $derived(isThere ? t.lineAdded : t.addLine);
</script>

<button
  class={isBrief ? 'move muted' : 'button small'}
  aria-label={isBrief ? `${label}: ${line.moves[0]}` : undefined}
  title={isBrief ? label : undefined}
  aria-disabled={isThere}
  onclick={() => isThere || addLine(study, line)}
>
  <Icon name={isThere ? 'check' : 'plus'} />{isBrief ? '' : label}
</button>
