<!-- @component Names a study and its chapters, puts them in order, and adds more. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { MAX_CHAPTERS } from '../../../lib/records/limits.ts';
  import type { GameTree } from '../../../lib/records/tree.ts';
  import { emptyPosition } from '../../../lib/rules/position.ts';
  import { titleOfChapter } from '../../model/files/describe.ts';
  import { t as records } from '../../model/files/messages.ts';
  import Dialog from '../../ui/controls/Dialog.svelte';
  import Icon from '../../ui/controls/Icon.svelte';
  import { addChapters, chapterOf, moveChapter, openChapter } from './chapters.ts';
  import { removeChapter, roomIn } from './chapters.ts';
  import LibraryPicker from './LibraryPicker.svelte';
  import { t as board } from './messages.ts';
  import { t } from './study-messages.ts';
  import type { Study } from './study.svelte.ts';

  type Props = { study: Study; onsetup: () => void; onclose: () => void };
  const { study, onsetup, onclose }: Props = $props();

  const [UP, DOWN] = [{ path: 'M6 15l6-7 6 7' }, { path: 'M6 9l6 7 6-7' }];

  const { chapters, game, position } = $derived(study);

  function add(...games: readonly GameTree[]): void {
    addChapters(study, games);
    onclose();
  }

  function open(index: number): void {
    openChapter(study, index);
    onclose();
  }
</script>

{#snippet tool(
  label: string,
  icon: ComponentProps<typeof Icon>,
  index: number,
  isOff: boolean,
  act: () => void,
)}
  <!-- A button that is truly disabled would drop the keyboard's focus. -->
  <button
    class="button small quiet"
    aria-label="{label}: {records.chapter(index + 1)}"
    title={label}
    aria-disabled={isOff}
    onclick={act}
  >
    <Icon {...icon} />
  </button>
{/snippet}

<Dialog title={t.chapters} {onclose}>
  <label>
    <span class="field-label">{t.studyName}</span>
    <input
      type="text"
      maxlength="100"
      bind:value={() => game.info.study ?? '', (name) => study.setInfo({ study: name })}
    />
  </label>
  <ol>
    {#each chapters as { root, info }, index (root)}
      <li class="bar">
        <button
          class={['button small', { primary: index === study.at }]}
          aria-label="{records.open}: {records.chapter(index + 1)}"
          aria-current={index === study.at}
          onclick={() => open(index)}
        >
          {index + 1}
        </button>
        <input
          type="text"
          maxlength="100"
          aria-label="{board.name}: {records.chapter(index + 1)}"
          placeholder={titleOfChapter(info, index)}
          bind:value={() => info.title ?? '', (title) => study.setInfo({ title }, index)}
        />
        {#if chapters.length > 1}
          {@render tool(t.earlier, UP, index, index === 0, () =>
            moveChapter(study, index, index - 1),
          )}
          {@render tool(t.later, DOWN, index, index === chapters.length - 1, () =>
            moveChapter(study, index, index + 1),
          )}
          {@render tool(t.removeChapter, { name: 'trash' }, index, false, () =>
            removeChapter(study, index),
          )}
        {/if}
      </li>
    {/each}
  </ol>
  {#if roomIn(study) > 0}
    <div class="fields tight">
      <h3>{t.addChapter}</h3>
      <div class="buttons fill">
        <button class="button" onclick={() => add(chapterOf(emptyPosition(game.size), game.rule))}>
          {t.emptyBoard}
        </button>
        <button class="button" onclick={() => add(chapterOf(position, game.rule))}>
          {t.thisPosition}
        </button>
        <button class="button" onclick={onsetup}>{board.setUp}</button>
      </div>
      <LibraryPicker room={roomIn(study)} onpick={(games) => add(...games)} />
    </div>
  {:else}
    <p class="notice">{records.tooManyChapters(MAX_CHAPTERS)}</p>
  {/if}
</Dialog>

<style>
  ol {
    display: grid;
    gap: 0.375rem;
  }
  li .button.small {
    flex: none;
    width: 2.25rem;
    min-height: 2.75rem;
    padding: 0;
  }
  li .button.quiet {
    width: 2rem;
    font-size: var(--type-m);
  }
  li input {
    margin-inline: 0.375rem 0.125rem;
    text-overflow: ellipsis;
  }
</style>
