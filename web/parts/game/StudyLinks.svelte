<!-- @component The ways from a finished game to its review and its analysis. -->
<script lang="ts">
  import { addressOf, type GamePath } from '../../base/routes/routes.ts';
  import { t } from '../../model/wording/game-messages.ts';

  const { path }: { path: GamePath } = $props();
</script>

<a class="button primary" href={addressOf('review', path)}>{t.review}</a>
<a class="button" href={addressOf('analyse', path)}>{t.analyse}</a>
