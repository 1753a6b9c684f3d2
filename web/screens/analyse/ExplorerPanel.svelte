<script lang="ts">
  import { namedOpening } from '../../../lib/rules/opening-names.ts';
  import { COLOURS } from '../../../lib/rules/position.ts';
  import { formatNumber } from '../../base/i18n/format.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { headingOf } from '../../model/files/describe.ts';
  import { FILES } from '../../model/files/file-store.ts';
  import { t as records } from '../../model/files/messages.ts';
  import { useServices } from '../../model/services.ts';
  import { describeOpening } from '../../model/wording/describe.ts';
  import GameListing from '../../parts/library/GameListing.svelte';
  import OpenButtons from '../../parts/library/OpenButtons.svelte';
  import BookState from '../../parts/openings/BookState.svelte';
  import { t as openings } from '../../parts/openings/messages.ts';
  import OfferCountField from '../../parts/openings/OfferCountField.svelte';
  import Icon from '../../ui/controls/Icon.svelte';
  import { t } from './explorer-messages.ts';
  import type { Explorer } from './explorer.svelte.ts';
  import ExplorerTable from './ExplorerTable.svelte';
  import type { Study } from './study.svelte.ts';

  const { explorer, study }: { explorer: Explorer; study: Study } = $props();
  const { store } = useServices();
  const id = $props.id();

  $effect(() => {
    store.changesTo(FILES);
    void explorer.lookUp();
  });

  const { found } = $derived(explorer);
  const players = $derived(typeof found === 'object' ? found.players : []);
  const { rule, size } = $derived(study.game);
  const opening = $derived(
    study.path.some(({ notes }) => notes?.setUp)
      ? undefined
      : namedOpening(
          study.path.flatMap(({ move }) => move ?? []),
          size,
        ),
  );
  const openingsRule = $derived(rule === 'standard' || rule === 'freestyle' ? rule : undefined);
</script>

<BookState />
<div class="bar spread">
  <p>
    {#if opening}<strong>{describeOpening(opening)}</strong>{/if}
    {#if explorer.isOutOfBook}<span class="chip">{t.notInBook}</span>{/if}
  </p>
  <a class="bar small-print" href={addressOf('openings', openingsRule)}>
    {openings.title}<Icon name="next" />
  </a>
</div>
{#if explorer.hasGames}
  <div class="field-with-button">
    <input
      type="search"
      list={id}
      maxlength="100"
      autocomplete="off"
      aria-label={t.player}
      placeholder={t.player}
      bind:value={explorer.player}
    />
    <select
      aria-label={t.playerColour}
      disabled={!explorer.player.trim()}
      bind:value={explorer.colour}
    >
      {#each ['either', ...COLOURS] as const as colour (colour)}
        <option value={colour}>{t.playing[colour]}</option>
      {/each}
    </select>
  </div>
  <datalist {id}>
    {#each players as name (name)}<option value={name}></option>{/each}
  </datalist>
{/if}
{#if explorer.isBeforeOffers}<OfferCountField />{/if}
{#if explorer.allRows.length > 0}
  <ExplorerTable {explorer} toMove={study.position.toMove} onplay={(move) => study.play(move)} />
{/if}
{#if found === 'failed'}
  <p class="notice error" role="alert">{records.readFailed}</p>
{:else if explorer.hasGames === false}
  <p class="muted small-print">{t.explorerNote}</p>
  <div class="buttons fill"><OpenButtons /></div>
{:else}
  {#each found?.comments ?? [] as { text, info } (text)}
    <blockquote class="small-print breaks">
      <p>{text}</p>
      {#if headingOf(info)}<cite class="muted">{headingOf(info)}</cite>{/if}
    </blockquote>
  {/each}
  {#if !found}
    <p class="muted late">{t.exploring}</p>
  {:else}
    {#if found.games.total === 0}
      <p class="muted small-print">{explorer.player.trim() ? t.notByPlayer : t.notInGames}</p>
    {/if}
    {#if found.underOtherRules > 0}
      <p class="muted small-print">{t.otherRules(formatNumber(found.underOtherRules))}</p>
    {/if}
    <GameListing games={found.games.first} atMove={study.position.stones.size} />
    {#if found.games.first.length === explorer.limit && found.games.total > explorer.limit}
      <button class="button small" onclick={() => explorer.showMoreGames()}>{t.moreGames}</button>
    {/if}
  {/if}
{/if}

<style>
  a {
    flex: none;
    min-height: 1.5rem;
    font-weight: 600;
    text-decoration: none;
  }
  blockquote {
    margin: 0;
    padding-left: 0.625rem;
    border-left: 3px solid var(--border-strong);
    white-space: pre-line;
  }
  cite {
    font-style: normal;
  }
  .field-with-button > * {
    min-height: 2.25rem;
  }
  select {
    font-size: var(--type-s);
  }
</style>
