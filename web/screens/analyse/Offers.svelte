<!-- @component The key to the lettered stones of a game's fifth-move offers. -->
<script lang="ts">
  import type { Point } from '../../../lib/rules/point.ts';
  import { letterOfOffer } from '../../parts/board/position-marks.ts';
  import { t } from './messages.ts';

  const { offers }: { offers: readonly Point[] } = $props();
</script>

<p class="muted small-print">
  {t.offered(offers.map((point, index) => `${letterOfOffer(index)}\u00a0${point}`).join(' · '))}
</p>
