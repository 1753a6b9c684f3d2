<script lang="ts">
  import { type Position, COLOURS } from '../../../lib/rules/position.ts';
  import type { Rule } from '../../../lib/rules/rule.ts';
  import { t as opponents } from '../../model/players/messages.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import Select from '../../ui/controls/Select.svelte';
  import { t } from './overlay-messages.ts';
  import { OVERLAYS, threatsFor, type Overlay } from './overlays.ts';

  type Props = { position: Position; rule: Rule; overlay: Overlay };
  let { position, rule, overlay = $bindable() }: Props = $props();

  const name = $derived({ ...opponents.classic, ...t.overlays });
  const notes: Partial<Record<Overlay, string>> = $derived({
    ...opponents.sees,
    ...t.overlayNotes,
  });
</script>

<Select label={t.overlay} options={OVERLAYS} {name} note={notes[overlay]} bind:value={overlay} />
{#if overlay === 'threats'}
  {#each COLOURS as colour (colour)}
    {const { standing, doubles } = $derived(threatsFor(position, rule, colour))}
    <div>
      <strong>{rules.colour[colour]}</strong>
      {#each standing as { kind, stones }, index (index)}
        <p>{rules.attack[kind]} <span class="muted">{stones.join(' ')}</span></p>
      {/each}
      {#each doubles as { point, attack } (point)}
        <p>{t.wouldMake(point, rules.attack[attack])}</p>
      {/each}
      {#if standing.length + doubles.length === 0}<p class="muted">{t.noThreats}</p>{/if}
    </div>
  {/each}
{/if}
