<!-- @component Puts stones anywhere, and opens the result as a new study. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { findWin } from '../../../lib/rules/five.ts';
  import { formatPosition, parsePosition } from '../../../lib/rules/notation.ts';
  import { isOnBoard, type Point } from '../../../lib/rules/point.ts';
  import { emptyPosition, isFull, type Position } from '../../../lib/rules/position.ts';
  import type { Rule } from '../../../lib/rules/rule.ts';
  import { router } from '../../base/routes/router.svelte.ts';
  import { pathOfPosition } from '../../model/files/source.ts';
  import { t as rules } from '../../model/wording/messages.ts';
  import { explainSettingsError } from '../../model/wording/settings-error.ts';
  import PositionBoard from '../../parts/board/PositionBoard.svelte';
  import { t as setup } from '../../parts/setup/messages.ts';
  import RuleSelect from '../../parts/setup/RuleSelect.svelte';
  import SizeSelect from '../../parts/setup/SizeSelect.svelte';
  import BoardPage from '../../ui/board/BoardPage.svelte';
  import Choice from '../../ui/controls/Choice.svelte';
  import { t as controls } from '../../ui/controls/messages.ts';
  import { t } from './messages.ts';
  import { COLOURS } from './overlays.ts';

  const {
    start,
    rule: startRule,
    onclose,
  }: { start: Position; rule: Rule; onclose: () => void } = $props();

  const id = $props.id();

  let position = $state.raw(untrack(() => start));
  let rule = $state(untrack(() => startRule));
  let colour = $state(untrack(() => start.toMove));
  let text = $state(untrack(() => formatPosition(start)));

  const problem = $derived.by(() => {
    const parsed = parsePosition(text, position.size);
    if (!parsed.ok) return explainSettingsError({ code: 'bad-board', cause: parsed.error });
    const win = findWin(position, rule);
    if (win) return t.alreadyWon(rules.colour[win.colour], win.line.join(' '));
    return isFull(position) ? t.boardFull : undefined;
  });

  function change(fields: Partial<Position>): void {
    const { size, stones, toMove } = { ...position, ...fields };
    position = {
      size,
      toMove,
      stones: new Map([...stones].filter(([point]) => isOnBoard(point, size))),
    };
    text = formatPosition(position);
  }

  function toggle(point: Point): void {
    const others = [...position.stones].filter(([each]) => each !== point);
    change({
      stones: new Map(
        position.stones.get(point) === colour ? others : [...others, [point, colour]],
      ),
    });
  }

  function type(typed: string): void {
    text = typed;
    const parsed = parsePosition(typed, position.size);
    if (parsed.ok) position = parsed.value;
  }

  function finish(): void {
    router.go(pathOfPosition(position, rule));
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
      name={(each) => rules.colour[each]}
      note={t.stonesNote}
      bind:value={colour}
    />
    <Choice
      label={t.sideToMove}
      options={COLOURS}
      name={(each) => rules.colour[each]}
      bind:value={() => position.toMove, (toMove) => change({ toMove })}
    />
    <div class="field-row">
      <RuleSelect bind:value={rule} />
      <SizeSelect bind:value={() => position.size, (size) => change({ size })} />
    </div>
    <div>
      <label class="field-label" for={id}>{setup.position}</label>
      <textarea {id} rows="2" autocapitalize="off" spellcheck="false" bind:value={() => text, type}
      ></textarea>
    </div>
    {#if problem}<p class="notice error" role="alert">{problem}</p>{/if}
    <div class="buttons fill">
      <button class="button" onclick={onclose}>{controls.cancel}</button>
      <button class="button" onclick={() => change(emptyPosition(position.size))}>{t.clear}</button>
      <button class="button primary" disabled={!!problem} onclick={finish}>{t.done}</button>
    </div>
  </div>
</BoardPage>
