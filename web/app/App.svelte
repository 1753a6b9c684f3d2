<script lang="ts">
  import type { Component } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { matchLanguage } from '../base/i18n/language.ts';
  import { locale } from '../base/i18n/locale.svelte.ts';
  import { router } from '../base/routes/router.svelte.ts';
  import { t as engine } from '../model/engine/messages.ts';
  import { sharedEngine } from '../model/engine/shared-engine.svelte.ts';
  import { preferences } from '../parts/settings/preferences.svelte.ts';
  import Banner from '../ui/controls/Banner.svelte';
  import QuestionDialog from '../ui/controls/QuestionDialog.svelte';
  import Loading from '../ui/page/Loading.svelte';
  import Problem from '../ui/page/Problem.svelte';
  import FileReceiver from './FileReceiver.svelte';
  import Header from './Header.svelte';
  import { t } from './messages.ts';
  import OfflineSupport from './offline/OfflineSupport.svelte';
  import OnlineBanner from './OnlineBanner.svelte';
  import { loadScreen } from './screens.ts';
  import StorageNotice from './StorageNotice.svelte';

  const prefersDark = new MediaQuery('prefers-color-scheme: dark');

  let browserLanguages = $state.raw(navigator.languages);
  let noticesHeight = $state(0);
  let main: HTMLElement;

  $effect.pre(() => {
    const { language, theme } = preferences;
    const systemTheme = prefersDark.current ? 'dark' : 'light';
    const chosen = language === 'auto' ? matchLanguage(browserLanguages) : language;
    locale.language = chosen;
    document.documentElement.lang = chosen;
    document.documentElement.dataset.theme = theme === 'auto' ? systemTheme : theme;
  });

  let visited = false;

  /** As on a new page: the view starts at the top, and so does a keyboard or a screen reader. */
  async function open(screen: string): Promise<Component<{ argument: string }>> {
    const component = await loadScreen(screen);
    if (visited) {
      scrollTo(0, 0);
      main.focus({ preventScroll: true });
    }
    visited = true;
    return component;
  }
</script>

<svelte:window onlanguagechange={() => (browserLanguages = navigator.languages)} />

<Header />
<main bind:this={main} tabindex="-1" style:--notices-height="{noticesHeight}px">
  <div class="notices" bind:offsetHeight={noticesHeight}>
    <StorageNotice />
    <OfflineSupport />
    <OnlineBanner />
    {#if typeof WebAssembly !== 'object' || sharedEngine.backend === 'js'}
      <Banner text={engine.fallback} />
    {/if}
  </div>
  {#key router.route}
    {const { screen, argument } = $derived(router.route)}
    {#await open(screen)}
      <Loading />
    {:then Screen}
      <Screen {argument} />
    {:catch}
      <Problem
        title={t.loadFailed}
        text={t.loadFailedText}
        way={t.reload}
        to={() => location.reload()}
      />
    {/await}
  {/key}
</main>
<QuestionDialog />
<FileReceiver />

<style>
  .notices:has(:global(*)) {
    padding-bottom: 0.5rem;
  }
</style>
