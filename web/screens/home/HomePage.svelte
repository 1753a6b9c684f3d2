<script lang="ts">
  import type { Opponent } from '../../../lib/players/opponent.ts';
  import { positionAfter } from '../../../lib/rules/notation.ts';
  import type { Point } from '../../../lib/rules/point.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { gamesInProgress } from '../../model/games/revision.ts';
  import { chooseOpponent, LAST_SETUP } from '../../model/games/setup.ts';
  import { useServices } from '../../model/services.ts';
  import { describeSettings } from '../../model/wording/describe.ts';
  import GameSummary from '../../parts/library/GameSummary.svelte';
  import OpponentField from '../../parts/setup/OpponentField.svelte';
  import BoardDrawing from '../../ui/board/BoardDrawing.svelte';
  import { t } from './messages.ts';
  import RatingLine from './RatingLine.svelte';
  import Tiles from './Tiles.svelte';

  const PICTURE = 'e5 f5 f6 d4 e6 e4 d6 g6 f4 c6 e7 e8 g3 h2 c7'.split(' ') as Point[];
  const WIN: Point[] = ['c7', 'g3'];
  const { size, stones } = positionAfter(PICTURE, 9);

  const { store, timers, router, starter } = useServices();
  const lastSetup = store.value(LAST_SETUP);
  const setup = $derived(lastSetup.current);
  const choose = (opponent: Opponent): void => chooseOpponent(store, opponent);

  function play(): void {
    const error = starter.fromSetup({ ...setup, mode: 'engine' });
    if (error) router.go(addressOf('new', 'engine'));
  }
</script>

<div class="page">
  <div class="hero">
    <div class="fields">
      <hgroup>
        <h1>{t.title}</h1>
        <p>{t.lead}</p>
      </hgroup>
      {#await gamesInProgress(store, timers.now()) then records}
        {#each records as record (record.id)}
          <div class="card fields tight">
            <GameSummary {record} />
            <a class="button primary" href={addressOf('play', record.id)}>{t.continue}</a>
          </div>
        {/each}
        <section class="card fields" aria-label={t.opponent}>
          <OpponentField label={t.opponent} bind:value={() => setup.opponents[1], choose} />
          <button class={['button play', { primary: records.length === 0 }]} onclick={play}>
            {t.play}
            <small>{describeSettings(setup.settings)}</small>
          </button>
          <RatingLine chosen={setup.opponents[1]} onchoose={choose} />
        </section>
      {/await}
    </div>
    <div class="picture">
      <BoardDrawing {size} {stones} lines={[{ kind: 'win', points: WIN }]} />
    </div>
  </div>
  <Tiles />
</div>

<style>
  .page {
    gap: clamp(1rem, 4vw, 2.5rem);
    max-width: 64rem;
  }
  h1 {
    font-size: clamp(1.625rem, 5vmin, 2.75rem);
    letter-spacing: -0.02em;
  }
  hgroup p {
    font-size: clamp(0.9375rem, 1.8vw, 1.125rem);
  }
  .picture {
    display: none;
  }
  @media (min-width: 46rem) {
    .hero {
      display: grid;
      grid-template-columns: minmax(0, 1.15fr) minmax(0, 1fr);
      align-items: center;
      gap: clamp(1.5rem, 5vw, 4rem);
    }
    .picture {
      display: block;
    }
  }
  .play {
    flex-direction: column;
    gap: 0.125rem;
    padding-block: 0.625rem;
    font-size: 1.25rem;
  }
  small {
    font-size: 0.8125rem;
    font-weight: 400;
  }
</style>
