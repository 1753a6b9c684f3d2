<script lang="ts">
  import OpenButtons from '../../parts/library/OpenButtons.svelte';
  import RuleSelect from '../../parts/setup/RuleSelect.svelte';
  import Icon from '../../ui/controls/Icon.svelte';
  import GameDetails from './GameDetails.svelte';
  import { t as handOut } from './hand-out-messages.ts';
  import { t } from './messages.ts';
  import PuzzleDialog from './PuzzleDialog.svelte';
  import type { Study } from './study.svelte.ts';

  const { study, onsetup }: { study: Study; onsetup: () => void } = $props();

  let isMakingPuzzle = $state(false);
</script>

<div class="buttons fill">
  <button class="button" onclick={() => study.transform('quarter-turn')}>
    <Icon name="turn" />{t.rotate}
  </button>
  <button class="button" onclick={() => study.transform('left-right')}>
    <Icon name="mirror" />{t.mirror}
  </button>
  <button class="button" onclick={onsetup}>{t.setUp}</button>
  <button class="button" disabled={study.isOver} onclick={() => (isMakingPuzzle = true)}>
    {handOut.makePuzzle}
  </button>
  <OpenButtons />
</div>
<div class="field-row">
  <RuleSelect bind:value={() => study.game.rule, (rule) => study.setRule(rule)} />
  <label>
    <span class="field-label">{t.name}</span>
    <input
      type="text"
      maxlength="100"
      bind:value={() => study.game.info.title ?? '', (title) => study.setInfo({ title })}
    />
  </label>
</div>
<GameDetails {study} />
{#if isMakingPuzzle}<PuzzleDialog {study} onclose={() => (isMakingPuzzle = false)} />{/if}
