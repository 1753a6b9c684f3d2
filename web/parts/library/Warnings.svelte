<script lang="ts">
  import type { RecordWarning } from '../../../lib/records/problems.ts';
  import { explainProblem } from '../../model/files/explain.ts';
  import { t } from '../../model/files/messages.ts';

  const { warnings, more = 0 }: { warnings: readonly RecordWarning[]; more?: number } = $props();

  const SHOWN_AT_ONCE = 3;
</script>

{#if warnings.length > 0}
  <details class="notice" open={warnings.length <= SHOWN_AT_ONCE}>
    <summary>{t.warnings(warnings.length + more)}</summary>
    {#each warnings as warning, index (index)}<p>{explainProblem(warning)}</p>{/each}
  </details>
{/if}
