<!-- @component Problems laid out on pages, with their answers after them, as they will be printed. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t as engineWords } from '../../model/engine/messages.ts';
  import { useServices } from '../../model/services.ts';
  import Choice from '../../ui/controls/Choice.svelte';
  import Figure from './Figure.svelte';
  import { t } from './messages.ts';
  import type { Problem } from './problem.ts';
  import { Solutions } from './solutions.svelte.ts';

  interface Props {
    /** The heading to start with. */
    title: string;
    problems: readonly Problem[];
    onremove?: (index: number) => void;
    /** Further controls. */
    children?: Snippet;
  }

  const { title, problems: given, onremove, children }: Props = $props();

  const COUNTS = [6, 12];

  let heading = $state(untrack(() => title));
  let perPage = $state(COUNTS[0]);

  const { engine } = useServices();
  const solutions = new Solutions(engine, () => given);
  const { problems } = $derived(solutions);
  const pages = $derived(
    Array.from({ length: Math.ceil(problems.length / perPage) }, (_, page) => page * perPage),
  );
  const columns = $derived(perPage === 6 ? 2 : 3);
  const hasAnswers = $derived(problems.some(({ answers }) => answers));
</script>

<div class="page sheet">
  <div class="fields controls">
    <h1>{t.title}</h1>
    {@render children?.()}
    <div class="field-row">
      <label>
        <span class="field-label">{t.heading}</span>
        <input type="text" maxlength="100" bind:value={heading} />
      </label>
      <Choice label={t.perPage} options={COUNTS} name={String} bind:value={perPage} />
      <button
        class="button primary"
        disabled={problems.length === 0 || solutions.isBusy}
        onclick={() => print()}
      >
        {solutions.isBusy ? t.solving : t.print}
      </button>
    </div>
    {#if solutions.failed}<p class="notice error" role="alert">
        {engine.isHelpOff ? engineWords.helpIsOff : engineWords.failed}
      </p>{/if}
  </div>

  {#each pages as first, page (first)}
    <div class="paper">
      <section class="problems" style:--columns={columns} style:--rows={perPage / columns}>
        <header><strong>{heading}</strong><span>{page + 1} / {pages.length}</span></header>
        {#each problems.slice(first, first + perPage) as problem, at (first + at)}
          <Figure
            {problem}
            number={first + at + 1}
            onremove={onremove && (() => onremove(first + at))}
          />
        {/each}
      </section>
    </div>
  {/each}
  {#if hasAnswers}
    <div class="paper">
      <section>
        <header><strong>{heading}</strong><span>{t.answers}</span></header>
        <ol>
          {#each problems as { answers, comment }, at (at)}
            {const [first, ...rest] = $derived(answers?.line ?? [])}
            {const others = $derived(answers?.right.filter((move) => move !== first) ?? [])}
            <li>
              <strong>{at + 1}.</strong>
              <div>
                <p>
                  <strong>{first ?? '–'}</strong>
                  {rest.join(' ')}
                  {#if others.length > 0}{t.also(others.join(', '))}{/if}
                </p>
                {#if comment}<p class="comment">{comment}</p>{/if}
              </div>
            </li>
          {/each}
        </ol>
      </section>
    </div>
  {/if}
</div>

<style>
  .paper {
    container-type: inline-size;
    padding: 5%;
    background: #fff;
    box-shadow: var(--shadow);
    color: #000;
    color-scheme: light;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  /* On paper it is 180 by 246 mm, which fits both A4 and Letter. */
  section {
    font-size: 2.1cqw;
  }
  .problems {
    display: grid;
    grid-template: auto repeat(var(--rows), minmax(0, 1fr)) / repeat(
        var(--columns),
        minmax(0, 1fr)
      );
    gap: 2.2cqw 3cqw;
    height: 136.6cqw;
    font-size: calc(2.5cqw - 0.25cqw * var(--columns));
  }
  header {
    display: flex;
    grid-column: 1 / -1;
    justify-content: space-between;
    gap: 2em;
    padding-bottom: 0.3em;
    border-bottom: 1px solid;
    font-size: 2.4cqw;
  }
  header span {
    flex: none;
  }
  ol {
    columns: 2;
    column-gap: 2em;
    margin-top: 1em;
  }
  li {
    display: grid;
    grid-template-columns: 2.2em minmax(0, 1fr);
    padding-bottom: 0.7em;
    break-inside: avoid;
    word-spacing: 0.1em;
  }
  .comment {
    white-space: pre-line;
    word-spacing: normal;
  }

  @page {
    margin: 13mm;
  }
  @media print {
    :global(body:has(.sheet) :is(header:has(nav), .notices)),
    .controls {
      display: none;
    }
    :global(html:has(.sheet), body:has(.sheet)) {
      padding: 0;
      background: #fff;
      /* Over the dark theme, which would print the page's margins black. */
      color-scheme: light !important;
    }
    .sheet {
      display: block;
      max-width: 180mm;
      padding: 0;
    }
    .paper {
      padding: 0;
      box-shadow: none;
    }
    .paper + .paper {
      break-before: page;
    }
  }
</style>
