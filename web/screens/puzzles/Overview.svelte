<!-- @component How the person stands, and the other ways to a puzzle. -->
<script lang="ts">
  import { THEMES } from '../../../lib/puzzles/themes.ts';
  import { formatNumber } from '../../base/i18n/format.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { t as page } from '../../model/progress/messages.ts';
  import { ownPuzzle, ownPuzzleIds } from '../../model/puzzles/own-puzzles.ts';
  import { puzzleProgress } from '../../model/puzzles/progress.ts';
  import { themeName } from '../../model/puzzles/theme-name.ts';
  import { useServices } from '../../model/services.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import { t as setup } from '../../parts/setup/messages.ts';
  import Summary from '../../ui/board/Summary.svelte';
  import Icon from '../../ui/controls/Icon.svelte';
  import Select from '../../ui/controls/Select.svelte';
  import { chosenRule, playedRule, PUZZLE_FILTER, RULE_CHOICES } from './chosen-rule.ts';
  import { t } from './messages.ts';
  import { ownToSolve } from './serve.ts';
  import { t as sheet } from './sheet-messages.ts';
  import { usePuzzleSet } from './shipped-set.ts';
  import { t as about } from './theme-messages.ts';

  const { store, timers } = useServices();
  const set = usePuzzleSet();
  const chosen = store.value(PUZZLE_FILTER).fields;

  const progress = $derived(puzzleProgress(store, timers.now()));
  const { today } = $derived(progress);
  const daily = $derived(set.daily(today, chosenRule(store)).catch(() => undefined));
  const toSolve = $derived(ownToSolve(store, progress));
  const own = $derived(ownPuzzle(store, toSolve.at(0) ?? ownPuzzleIds(store).at(0) ?? ''));
  const figures = $derived([
    [t.rating, progress.ratingText],
    [t.solvedCount, formatNumber(progress.solvedCount)],
    [t.daysInARow, formatNumber(progress.streak)],
  ]);
  const weak = $derived(progress.weakThemes.slice(0, 2).map(({ theme }) => theme));
</script>

<div class="page">
  <div class="buttons bar spread">
    <h1>{t.title}</h1>
    <div class="buttons">
      <a class="button small" href={addressOf('puzzles', 'sheet')}>{sheet.print}</a>
      <a class="button small" href={addressOf('progress')}><Icon name="chart" />{page.title}</a>
    </div>
  </div>
  <section class="card standing" aria-label={t.title}>
    <dl>
      {#each figures as [name, figure] (name)}
        <div>
          <dt class="muted small-print">{name}</dt>
          <dd>{figure}</dd>
        </div>
      {/each}
    </dl>
    <div class="fields tight">
      <Select
        label={setup.rule}
        options={RULE_CHOICES}
        name={{ all: t.asPlayed(rules.rule[playedRule(store)]), ...rules.rule }}
        bind:value={chosen.rule}
      />
      <a class="button primary" href={addressOf('puzzles')}>{t.nextPuzzle}</a>
    </div>
  </section>

  <ul class="cards">
    {#await daily then puzzle}
      {#if puzzle}
        {const status = $derived(progress.statusOf(puzzle.id))}
        <li class="card">
          <Summary href={addressOf('puzzles', 'daily')} position={puzzle.position} title={t.daily}>
            <p class="muted">
              {status === 'new'
                ? rules.toMove(rules.colour[puzzle.position.toMove])
                : t.status[status === 'solved' ? status : 'failed']}
            </p>
          </Summary>
        </li>
      {/if}
    {/await}
    <li class="card">
      {#if own}
        <Summary href={addressOf('puzzles', 'own')} position={own.position} title={t.own}>
          <p class="muted">{t.toSolve(toSolve.length)}</p>
        </Summary>
      {:else}
        <div>
          <strong>{t.own}</strong>
          <p class="muted small-print">{t.lack['no-own']}</p>
        </div>
      {/if}
    </li>
  </ul>

  <h2>{t.themes}</h2>
  <ul class="cards themes">
    {#each THEMES as theme (theme)}
      {const record = $derived(progress.themes.find((each) => each.theme === theme))}
      <li>
        <a class="card" href={addressOf('puzzles', `theme/${theme}`)}>
          <span class="bar spread">
            <strong>{themeName(theme)}</strong>
            {#if record}
              <span class={['chip', { weak: weak.includes(theme) }]}>
                {weak.includes(theme) ? `${t.weak} · ` : ''}{record.solved}/{record.tried}
              </span>
            {/if}
          </span>
          <span class="muted small-print">{about[theme]}</span>
        </a>
      </li>
    {/each}
  </ul>
</div>

<style>
  .standing {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    align-items: center;
    gap: 1rem 2rem;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5rem;
    margin: 0;
    text-align: center;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  dd {
    margin: 0;
    font: 600 var(--type-xl) / 1.2 var(--font-heading);
  }
  .themes {
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: 0.5rem;
  }
  .themes > li {
    align-items: stretch;
    padding: 0;
  }
  .themes a {
    display: grid;
    flex: 1;
    align-content: start;
    gap: 0.125rem;
    padding: 0.75rem 1rem;
    color: inherit;
    line-height: 1.35;
    text-decoration: none;
  }
  .themes .bar {
    gap: 0.5rem;
  }
  .themes a:hover strong {
    color: var(--accent);
  }
  .weak {
    background: var(--warning-soft);
    color: var(--warning);
  }
</style>
