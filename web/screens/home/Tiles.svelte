<!-- @component A link to every part of the app. On a phone it is the only menu. -->
<script lang="ts">
  import Icon from '../../ui/controls/Icon.svelte';
  import { t } from './messages.ts';

  const TILES = [
    ['custom', '#/new/engine', 'sliders'],
    ['people', '#/new/people', 'people'],
    ['online', '#/online', 'globe'],
    ['puzzles', '#/puzzles', 'target'],
    ['analyse', '#/analyse', 'search'],
    ['games', '#/games', 'history'],
    ['watch', '#/new/watch', 'eye'],
    ['guide', '#/guide', 'book'],
    ['benchmark', '#/benchmark', 'gauge'],
  ] as const;
</script>

<nav aria-label={t.more}>
  {#each TILES as [tile, href, icon] (tile)}
    <a class="card" {href}>
      <span class="icon"><Icon name={icon} /></span>
      <strong>{t.tiles[tile].name}</strong>
      <span class="muted">{t.tiles[tile].note}</span>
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
  nav .muted {
    font-size: 0.875rem;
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
