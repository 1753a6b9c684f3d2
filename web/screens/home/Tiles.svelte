<!-- @component A link to every part of the app. On a phone it is the only menu. -->
<script lang="ts">
  import { addressOf } from '../../base/routes/routes.ts';
  import Icon from '../../ui/controls/Icon.svelte';
  import { t } from './messages.ts';

  const TILES = [
    ['custom', addressOf('new', 'engine'), 'sliders'],
    ['people', addressOf('new', 'people'), 'people'],
    ['online', addressOf('online'), 'globe'],
    ['puzzles', addressOf('puzzles'), 'target'],
    ['analyse', addressOf('analyse'), 'search'],
    ['games', addressOf('games'), 'history'],
    ['watch', addressOf('new', 'watch'), 'eye'],
    ['guide', addressOf('guide'), 'book'],
    ['benchmark', addressOf('benchmark'), 'gauge'],
  ] as const;
</script>

<nav aria-label={t.more}>
  {#each TILES as [tile, href, icon] (tile)}
    <a class="card" {href}>
      <span class="icon"><Icon name={icon} /></span>
      <strong>{t.tiles[tile].name}</strong>
      <span class="muted small-print">{t.tiles[tile].note}</span>
    </a>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: 0.75rem;
  }
  nav a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    column-gap: 0.875rem;
    padding: 0.875rem 1rem;
    color: inherit;
    line-height: 1.35;
    text-decoration: none;
  }
  nav a:hover strong {
    color: var(--accent);
  }

  .icon {
    display: grid;
    grid-row: span 2;
    align-self: center;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: 1.125rem;
  }
</style>
