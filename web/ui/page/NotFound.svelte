<script lang="ts">
  import { addressOf } from '../../base/routes/routes.ts';
  import { t } from '../controls/messages.ts';
  import Problem from './Problem.svelte';
</script>

<Problem title={t.notFound} text={t.notFoundText} way={t.home} to={addressOf('home')} />
