<!-- @component What was wrong with a move, what was better, and the lesson that teaches it. -->
<script lang="ts">
  import type { Judgement } from '../../../lib/review/judge-move.ts';
  import { lessonOf, type Reason } from '../../../lib/review/reason.ts';
  import { joinSentences } from '../../base/i18n/format.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { t as lessons } from '../../model/lessons/messages.ts';
  import { explainReason } from '../../model/reviews/explain.ts';
  import { adviceOn } from './advice.ts';
  import { t } from './messages.ts';

  /** Without the `move`, the better one is not given away. */
  const { reason, move }: { reason: Reason; move?: Judgement } = $props();

  const lesson = $derived(lessonOf(reason));
</script>

<p class="small-print">
  {joinSentences([explainReason(reason), ...(move ? adviceOn(move, reason) : [])])}
  {#if lesson}<a href={addressOf('learn', lesson)}>{t.lesson(lessons.name[lesson])}</a>{/if}
</p>

<style>
  p {
    line-height: 1.35;
  }
  a {
    display: inline-block;
  }
</style>
