<script lang="ts">
  import { t } from '../../app/messages.ts';
  import Problem from './Problem.svelte';
</script>

<Problem title={t.notFound} text={t.notFoundText} way={t.home} to="#/" />
