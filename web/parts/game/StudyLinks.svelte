<!-- @component The ways from a finished game to its review and its analysis. -->
<script lang="ts">
  import { addressOf } from '../../base/routes/routes.ts';
  import { t } from '../../model/wording/game-messages.ts';

  const { id }: { id: string } = $props();
</script>

<a class="button primary" href={addressOf('review', `game/${id}`)}>{t.review}</a>
<a class="button" href={addressOf('analyse', `game/${id}`)}>{t.analyse}</a>
