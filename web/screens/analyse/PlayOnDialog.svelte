<script lang="ts">
  import { untrack } from 'svelte';
  import { OPENING_STAGES, type OpeningRule } from '../../../lib/game/opening-rule.ts';
  import type { SettingsError } from '../../../lib/game/settings.ts';
  import { USUAL_OFFERS } from '../../../lib/records/rehearsal.ts';
  import { COLOURS } from '../../../lib/rules/position.ts';
  import { StartingPoint } from '../../model/games/play-from.ts';
  import { LAST_SETUP } from '../../model/games/setup.ts';
  import { useServices, useStored } from '../../model/services.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import { explainSettingsError } from '../../model/wording/settings-error.ts';
  import { t as book } from '../../parts/openings/messages.ts';
  import { t as setup } from '../../parts/setup/messages.ts';
  import OpponentField from '../../parts/setup/OpponentField.svelte';
  import Choice from '../../ui/controls/Choice.svelte';
  import Dialog from '../../ui/controls/Dialog.svelte';
  import Select from '../../ui/controls/Select.svelte';
  import { t as board } from './messages.ts';
  import { t } from './play-on-messages.ts';
  import type { Study } from './study.svelte.ts';

  const { study, onclose }: { study: Study; onclose: () => void } = $props();
  const services = useServices();
  const last = useStored(LAST_SETUP).current;

  const from = untrack(() => new StartingPoint(study.game, study.path));
  const openings: OpeningRule[] = ['free', ...from.openings];
  const usual = from.recordedOpening === 'free' ? last.settings.opening : from.recordedOpening;

  let opponent = $state(last.opponents[1]);
  let opening = $state(openings.includes(usual) ? usual : 'free');
  let colour = $derived(from.usualColour(opening));
  let error = $state.raw<SettingsError>();

  const game = $derived(from.gameUnder(opening));
  let offers = $derived(game?.declared ?? USUAL_OFFERS);
  const mostOffers = $derived(
    OPENING_STAGES[opening].find((stage) => stage.kind === 'declare')?.max ?? 0,
  );

  /** What the game will start with. */
  const nextStep = $derived.by(() => {
    const stage = game?.stages[0];
    if (!stage || stage.kind === 'choose') return undefined;
    const step = (stage.kind === 'swap' && stage.alternative?.type) || stage.kind;
    return t.next[step](rules.colour[stage.by]);
  });

  function start(): void {
    error = from.play(services, { opponent, opening, colour, offers });
    if (!error) onclose();
  }
</script>

<Dialog title={board.playOn} {onclose}>
  <OpponentField label={setup.opponent} bind:value={opponent} />
  {#if openings.length > 1}
    <Select
      label={setup.opening}
      options={openings}
      name={rules.opening}
      note={nextStep}
      bind:value={opening}
    />
  {/if}
  {#if game?.declared}
    <Select
      label={book.offers}
      options={Array.from({ length: mostOffers }, (_, index) => index + 1)}
      name={String}
      bind:value={offers}
    />
  {/if}
  <Choice label={t.colour} options={COLOURS} name={rules.colour} bind:value={colour} />
  {#if error}<p class="notice error" role="alert">{explainSettingsError(error)}</p>{/if}
  <button class="button primary" onclick={start}>{board.playAs(rules.colour[colour])}</button>
</Dialog>
