<script lang="ts">
  import { makeBackup, restoreBackup } from '../../base/storage/backup.ts';
  import { useServices } from '../../model/services.ts';
  import { chooseFiles, download } from '../../ui/controls/files.ts';
  import { t } from './messages.ts';

  const { store, loadKinds } = useServices();

  let outcome = $state.raw<Awaited<ReturnType<typeof restoreBackup>>>();

  async function backUp(): Promise<void> {
    const bytes = await makeBackup(store);
    outcome = bytes ? undefined : 'storage';
    if (bytes) download(`wuzi-backup-${new Date().toISOString().slice(0, 10)}.zip`, bytes);
  }

  async function restore(): Promise<void> {
    const [file] = await chooseFiles(false);
    outcome = await restoreBackup(store, await loadKinds(), file);
  }
</script>

<section class="fields tight">
  <h2>{t.backup}</h2>
  <p class="muted">{t.backupNote}</p>
  <div class="buttons">
    <button class="button" onclick={backUp}>{t.backUp}</button>
    <button class="button" onclick={restore}>{t.restore}</button>
  </div>
  {#if typeof outcome === 'string'}
    <p class="notice error" role="alert">{t.backupError[outcome]}</p>
  {:else if outcome}
    <p class="notice good" role="status">{t.restored(outcome.games ?? 0, outcome.files ?? 0)}</p>
  {/if}
</section>
