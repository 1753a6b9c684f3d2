<!-- @component The ways from a finished game to its review and its analysis. -->
<script lang="ts">
  import { t } from '../../model/wording/game-messages.ts';

  const { id, onclick }: { id: string; onclick?: () => void } = $props();
</script>

<a class="button primary" href="#/review/game/{id}" {onclick}>{t.review}</a>
<a class="button" href="#/analyse/game/{id}" {onclick}>{t.analyse}</a>
