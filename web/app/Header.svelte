<script lang="ts">
  import { addressOf } from '../base/routes/routes.ts';
  import { useServices } from '../model/services.ts';

  import IconButton from '../ui/controls/IconButton.svelte';
  import { t as controls } from '../ui/controls/messages.ts';
  import { t } from './messages.ts';

  const { router } = useServices();
  const LINKS = ['new', 'online', 'puzzles', 'analyse', 'games', 'guide'] as const;

  let settingsOpen = $state(false);
</script>

<header class="bar">
  <a class="brand bar" href={addressOf('home')} title={controls.home}>
    <img src="./icon.svg" alt={controls.home} width="28" height="28" />
    Wuzi <span class="muted" lang="zh">五子</span>
  </a>
  <nav aria-label={t.sections}>
    {#each LINKS as screen (screen)}
      <a
        class="button quiet"
        href={addressOf(screen)}
        aria-current={router.route.screen === screen ? 'page' : undefined}
      >
        {t.links[screen]}
      </a>
    {/each}
  </nav>
  <IconButton icon="gear" label={controls.settings} onclick={() => (settingsOpen = true)} />
</header>
{#if settingsOpen}
  {#await import('../parts/settings/SettingsDialog.svelte') then { default: SettingsDialog }}
    <SettingsDialog onclose={() => (settingsOpen = false)} />
  {:catch}
    <p class="notice error banner" role="alert">{t.loadFailedText}</p>
  {/await}
{/if}

<style>
  header {
    height: var(--header-height);
    padding: 0 clamp(0.125rem, 1vw, 1rem) 0 clamp(0.75rem, 2vw, 1.5rem);
  }
  .brand {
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
