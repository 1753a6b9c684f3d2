<script lang="ts">
  import { t } from './messages.ts';
</script>

<div class="page">
  <h1>{t.notFound}</h1>
  <p><a class="button primary" href="#/">{t.home}</a></p>
</div>
