<script lang="ts">
  import { drawGame } from '../../../lib/pictures/draw.ts';
  import { PICTURE_FORMATS, type PictureFormat } from '../../../lib/pictures/formats.ts';
  import { writeLink } from '../../../lib/records/link.ts';
  import { formatLine, lineAlong } from '../../../lib/records/positions.ts';
  import { mainPath, type GameTree, type TreeNode } from '../../../lib/records/tree.ts';
  import { WRITE_FORMATS, type WriteFormat } from '../../../lib/records/write-formats.ts';
  import { formatList } from '../../base/i18n/format.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { headingOf } from '../../model/files/describe.ts';
  import { explainProblem } from '../../model/files/explain.ts';
  import { t } from '../../model/files/messages.ts';
  import { placeOf } from '../../model/files/place-in-game.ts';
  import { t as problems } from '../../model/files/problem-messages.ts';
  import CopyField from '../../ui/controls/CopyField.svelte';
  import Dialog from '../../ui/controls/Dialog.svelte';
  import { download } from '../../ui/controls/files.ts';
  import Select from '../../ui/controls/Select.svelte';
  import { useCatalogue } from './catalogue.ts';

  interface Props {
    game: GameTree;
    /** The study that the game belongs to. */
    chapters?: readonly GameTree[];
    /** From the root to the position on the board. */
    path: readonly TreeNode[];
    onclose: () => void;
  }

  const { game, chapters = [game], path, onclose }: Props = $props();
  const catalogue = useCatalogue();

  let format = $state<WriteFormat>('sgf');

  const name = $derived(game.info.study || headingOf(game.info) || 'wuzi');
  const link = $derived(writeLink(...chapters));
  const chapter = $derived(game === chapters[0] ? '' : `/${chapters.indexOf(game) + 1}`);
  // A format that holds one game takes the first, which should be the one on the board.
  const games = $derived(
    format === 'psq' || format === 'pos' ? [...new Set([game, ...chapters])] : chapters,
  );
  // A link opens at the end of the main line unless it says otherwise.
  const place = $derived(path.at(-1) === mainPath(game.root).at(-1) ? '' : `@${placeOf(path)}`);

  function savePicture(kind: PictureFormat): void {
    const whole = [...path.slice(0, -1), ...mainPath(path[path.length - 1])];
    download(
      `${name}.${kind}`,
      drawGame(lineAlong(game.size, kind === 'gif' ? whole : path), kind),
    );
  }
</script>

<Dialog title={t.share} {onclose}>
  {#if link.ok}
    <CopyField
      label={chapters.length > 1 ? t.studyLink : t.link}
      text={new URL(addressOf('analyse', `link/${link.value}${chapter}${place}`), location.href)
        .href}
    />
  {:else}
    <p class="notice">{explainProblem(link.error)}</p>
  {/if}
  <CopyField label={t.notation} text={formatLine(lineAlong(game.size, path))} />
  <div class="field-with-button">
    <Select label={t.format} options={WRITE_FORMATS} name={t.formats} bind:value={format} />
    {#await catalogue.write(games, format)}
      <button class="button primary" disabled>{t.download}</button>
    {:then written}
      <button
        class="button primary"
        disabled={!written.ok}
        onclick={() =>
          written.ok &&
          download(`${name}.${format === 'moves' ? 'txt' : format}`, written.value.bytes)}
      >
        {t.download}
      </button>
      {#if !written.ok}
        <p class="notice error" role="alert">{explainProblem(written.error)}</p>
      {:else if written.value.losses.length > 0}
        <p class="notice" role="alert">
          {t.cannotHold(formatList(written.value.losses.map((part) => problems.parts[part])))}
        </p>
      {/if}
    {:catch}
      <p class="notice error" role="alert">{t.writeFailed}</p>
    {/await}
  </div>
  <div role="group" aria-label={t.pictures}>
    <p class="field-label" aria-hidden="true">{t.pictures}</p>
    <div class="buttons fill">
      {#each PICTURE_FORMATS as kind (kind)}
        <button class="button" onclick={() => savePicture(kind)}>{kind.toUpperCase()}</button>
      {/each}
    </div>
    <p class="field-note">{t.picturesNote}</p>
  </div>
</Dialog>

<style>
  .field-with-button p {
    grid-column: 1 / -1;
  }
</style>
