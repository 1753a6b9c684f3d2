<script lang="ts">
  import OpenButtons from '../../parts/library/OpenButtons.svelte';
  import RuleSelect from '../../parts/setup/RuleSelect.svelte';
  import Icon from '../../ui/controls/Icon.svelte';
  import { t } from './messages.ts';
  import type { Study } from './study.svelte.ts';

  const { study, onsetup }: { study: Study; onsetup: () => void } = $props();
</script>

<div class="buttons fill">
  <button class="button" onclick={() => study.transform('quarter-turn')}>
    <Icon name="turn" />{t.rotate}
  </button>
  <button class="button" onclick={() => study.transform('left-right')}>
    <Icon name="mirror" />{t.mirror}
  </button>
  <button class="button" onclick={onsetup}>{t.setUp}</button>
  <OpenButtons />
</div>
<div class="field-row">
  <RuleSelect bind:value={() => study.game.rule, (rule) => study.setRule(rule)} />
  <label>
    <span class="field-label">{t.name}</span>
    <input
      type="text"
      maxlength="100"
      bind:value={() => study.game.info.title ?? '', (title) => study.setTitle(title)}
    />
  </label>
</div>
