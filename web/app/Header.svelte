<script lang="ts">
  import { router } from '../base/routes/router.svelte.ts';
  import { t as settings } from '../parts/settings/messages.ts';
  import SettingsDialog from '../parts/settings/SettingsDialog.svelte';
  import IconButton from '../ui/controls/IconButton.svelte';
  import { t } from './messages.ts';

  const LINKS = ['new', 'online', 'puzzles', 'analyse', 'games', 'guide'] as const;

  let settingsOpen = $state(false);
</script>

<header>
  <a class="brand" href="#/" title={t.home}>
    <img src="./icon.svg" alt={t.home} width="28" height="28" />
    Wuzi <span class="muted" lang="zh">五子</span>
  </a>
  <nav aria-label={t.sections}>
    {#each LINKS as screen (screen)}
      <a
        class="button quiet"
        href="#/{screen}"
        aria-current={router.route.screen === screen ? 'page' : undefined}
      >
        {t.links[screen]}
      </a>
    {/each}
  </nav>
  <IconButton icon="gear" label={settings.settings} onclick={() => (settingsOpen = true)} />
</header>
{#if settingsOpen}<SettingsDialog onclose={() => (settingsOpen = false)} />{/if}

<style>
  header {
    display: flex;
    align-items: center;
    height: var(--header-height);
    padding: 0 clamp(0.125rem, 1vw, 1rem) 0 clamp(0.75rem, 2vw, 1.5rem);
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    min-height: 2.75rem;
    margin-right: auto;
    color: inherit;
    font-size: 1.1875rem;
    font-weight: 700;
    text-decoration: none;
  }
  .brand span {
    font-size: 1rem;
    font-weight: 400;
  }
  nav a {
    color: var(--text-muted);
    font-size: 0.9375rem;
    font-weight: 500;
  }
  nav a[aria-current] {
    color: var(--accent);
  }
  /* On a phone the home screen is the menu. */
  @media (max-width: 48rem) {
    nav {
      display: none;
    }
  }
</style>
