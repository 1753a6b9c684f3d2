<script lang="ts">
  import { joinSentences } from '../../base/i18n/format.ts';
  import { makeBackup, restoreBackup, type Restored } from '../../base/storage/backup.ts';
  import { useServices } from '../../model/services.ts';
  import { chooseFiles, download } from '../../ui/controls/files.ts';
  import { describeRestore } from './describe-restore.ts';
  import { t } from './messages.ts';

  const { store, loadKinds } = useServices();

  let outcome = $state.raw<Restored | keyof typeof t.backupError>();

  async function backUp(): Promise<void> {
    const { bytes, isWhole } = await makeBackup(store);
    outcome = isWhole ? undefined : 'partial';
    download(`wuzi-backup-${new Date().toISOString().slice(0, 10)}.zip`, bytes);
  }

  async function restore(): Promise<void> {
    const [file] = await chooseFiles(false);
    outcome = await restoreBackup(store, await loadKinds(), file);
  }
</script>

<section class="fields tight">
  <h2>{t.backup}</h2>
  <p class="muted">{t.backupNote}</p>
  {#if store.mayBeEvicted}<p class="notice">{t.mayBeEvicted}</p>{/if}
  <div class="buttons">
    <button class="button" onclick={backUp}>{t.backUp}</button>
    <button class="button" onclick={restore}>{t.restore}</button>
  </div>
  {#if typeof outcome === 'string'}
    <p class="notice error" role="alert">{t.backupError[outcome]}</p>
  {:else if outcome}
    <p class="notice good" role="status">{joinSentences(describeRestore(outcome))}</p>
  {/if}
</section>
