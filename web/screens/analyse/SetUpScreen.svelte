<!-- @component Puts stones anywhere, and opens the result as a new study, or hands it to `ondone`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { formatPosition, parsePosition } from '../../../lib/rules/notation.ts';
  import { isOnBoard, type Point } from '../../../lib/rules/point.ts';
  import { emptyPosition, isFull, type Position, COLOURS } from '../../../lib/rules/position.ts';
  import type { Rule } from '../../../lib/rules/rule.ts';
  import { addressOfPosition } from '../../model/files/source.ts';
  import { useServices } from '../../model/services.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import { explainSettingsError } from '../../model/wording/settings-error.ts';
  import { describeWin } from '../../model/wording/win.ts';
  import PositionBoard from '../../parts/board/PositionBoard.svelte';
  import { t as setup } from '../../parts/setup/messages.ts';
  import RuleSelect from '../../parts/setup/RuleSelect.svelte';
  import SizeSelect from '../../parts/setup/SizeSelect.svelte';
  import BoardPage from '../../ui/board/BoardPage.svelte';
  import Choice from '../../ui/controls/Choice.svelte';
  import { t as controls } from '../../ui/controls/messages.ts';
  import { t } from './messages.ts';

  interface Props {
    start: Position;
    rule: Rule;
    ondone?: (position: Position, rule: Rule) => void;
    onclose: () => void;
  }

  const { start, rule: startRule, ondone, onclose }: Props = $props();
  const { router } = useServices();

  let position = $state.raw(untrack(() => start));
  let rule = $state(untrack(() => startRule));
  let colour = $state(untrack(() => start.toMove));
  let text = $state(untrack(() => formatPosition(start)));

  const problem = $derived.by(() => {
    const parsed = parsePosition(text, position.size);
    if (!parsed.ok) return explainSettingsError({ code: 'bad-board', cause: parsed.error });
    return describeWin(position, rule) ?? (isFull(position) ? t.boardFull : undefined);
  });

  function change(fields: Partial<Position>): void {
    const { size, stones, toMove } = { ...position, ...fields };
    const onBoard = [...stones].filter(([point]) => isOnBoard(point, size));
    position = { size, toMove, stones: new Map(onBoard) };
    text = formatPosition(position);
  }

  function toggle(point: Point): void {
    const others = [...position.stones].filter(([each]) => each !== point);
    const isRemoved = position.stones.get(point) === colour;
    change({ stones: new Map(isRemoved ? others : [...others, [point, colour]]) });
  }

  function type(typed: string): void {
    text = typed;
    const parsed = parsePosition(typed, position.size);
    if (parsed.ok) position = parsed.value;
  }

  function finish(): void {
    if (ondone) ondone(position, rule);
    else router.go(addressOfPosition(position, rule));
    onclose();
  }
</script>

<BoardPage>
  {#snippet board()}
    <PositionBoard {position} {rule} toPlay={colour} confirm="never" onchoose={toggle} />
  {/snippet}
  <div class="fields">
    <h1>{t.setUp}</h1>
    <Choice
      label={t.stones}
      options={COLOURS}
      name={rules.colour}
      note={t.stonesNote}
      bind:value={colour}
    />
    <Choice
      label={t.sideToMove}
      options={COLOURS}
      name={rules.colour}
      bind:value={() => position.toMove, (toMove) => change({ toMove })}
    />
    <div class="field-row">
      <RuleSelect bind:value={rule} />
      <SizeSelect bind:value={() => position.size, (size) => change({ size })} />
    </div>
    <label>
      <span class="field-label">{setup.position}</span>
      <textarea rows="2" autocapitalize="off" spellcheck="false" bind:value={() => text, type}
      ></textarea>
    </label>
    {#if problem}<p class="notice error" role="alert">{problem}</p>{/if}
    <div class="buttons fill">
      <button class="button" onclick={onclose}>{controls.cancel}</button>
      <button class="button" onclick={() => change(emptyPosition(position.size))}>{t.clear}</button>
      <button class="button primary" disabled={!!problem} onclick={finish}>{t.done}</button>
    </div>
  </div>
</BoardPage>
