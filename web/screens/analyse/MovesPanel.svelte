<!-- @component The line that is shown, with the variations that leave it, and the move's comment. -->
<script lang="ts">
  import type { TreeNode } from '../../../lib/records/tree.ts';
  import type { JudgedMove } from '../../../lib/review/review.ts';
  import { t as play } from '../../model/wording/game-messages.ts';
  import { tagOfSign } from '../../parts/board/note-marks.ts';
  import { t as notes } from '../../parts/board/note-messages.ts';
  import Explanation from '../../parts/review/Explanation.svelte';
  import VerdictTag from '../../parts/review/VerdictTag.svelte';
  import InlineTag from '../../ui/board/InlineTag.svelte';
  import Stone from '../../ui/board/Stone.svelte';
  import { addReview, errorsToAdd } from './annotate.ts';
  import { t } from './messages.ts';
  import type { StoredVerdicts } from './stored-verdicts.svelte.ts';
  import { t as words } from './study-messages.ts';
  import type { Study } from './study.svelte.ts';

  const { study, verdicts }: { study: Study; verdicts: StoredVerdicts } = $props();

  const verdictOf = (node: TreeNode): JudgedMove | undefined => verdicts.of(node);
  const judged = $derived(verdictOf(study.node));
  const toAdd = $derived(errorsToAdd(study, verdictOf));

  /** Away from the shown position, a library's dozens of variations would bury the line. */
  const FEW_VARIATIONS = 4;

  const nameOf = ({ move }: TreeNode): string => (move === 'pass' ? play.pass : (move ?? '…'));

  const rows = $derived.by(() => {
    const { line, path } = study;
    let number = 0;
    return line.slice(1).map((node, above) => {
      const others = line[above].children.filter((child) => child !== node);
      const isNear = above >= path.length - 2 && above < path.length;
      return {
        name: nameOf(node),
        colour: node.colour,
        sign: node.notes?.sign,
        verdict: verdicts.of(node)?.verdict,
        number: node.move ? ++number : undefined,
        hasComment: Boolean(node.notes?.comment || node.notes?.title),
        isShown: above === path.length - 2,
        others: (isNear ? others : others.slice(0, FEW_VARIATIONS)).map((other) => ({
          other,
          name: nameOf(other) + (other.notes?.sign ?? ''),
        })),
        hidden: isNear ? 0 : Math.max(0, others.length - FEW_VARIATIONS),
        show: (chosen: TreeNode = node): void => study.show([...line.slice(0, above + 1), chosen]),
      };
    });
  });

  function followShownMove(list: HTMLElement): void {
    void rows;
    const shown = list.querySelector<HTMLElement>('[aria-current=true]');
    list.scrollTop = shown ? shown.offsetTop - list.clientHeight / 2 : 0;
  }
</script>

{#if rows.length === 0}
  <p class="empty">{t.emptyNote}</p>
{:else}
  <div class="moves bar" role="group" aria-label={play.moves} {@attach followShownMove}>
    {#each rows as row, index (index)}
      <button
        aria-current={row.isShown}
        class={['move', { commented: row.hasComment }]}
        onclick={() => row.show()}
      >
        {#if row.colour}<Stone colour={row.colour} number={row.number} />{/if}
        {row.name}{#if row.sign}<InlineTag
            {...tagOfSign(row.sign)}
            label={notes.signs[row.sign]}
          />{:else}<VerdictTag verdict={row.verdict} />{/if}
      </button>
      {#each row.others as { other, name } (other)}
        <button
          class="move other"
          aria-label="{t.variation}: {row.number} {name}"
          onclick={() => row.show(other)}
        >
          ({name})
        </button>
      {/each}
      {#if row.hidden > 0}<small class="muted">+{row.hidden}</small>{/if}
    {/each}
  </div>
{/if}
{#if judged?.reason}
  <Explanation reason={judged.reason} move={judged} />
{/if}
{#if study.node.notes?.title}<strong class="breaks">{study.node.notes.title}</strong>{/if}
<textarea
  rows="2"
  aria-label={t.comment}
  placeholder={t.comment}
  bind:value={() => study.node.notes?.comment ?? '', (comment) => study.setComment(comment)}
></textarea>
<div class="buttons">
  <button class="button small" disabled={study.isOver} onclick={() => study.play('pass')}>
    {play.pass}
  </button>
  {#if study.isInVariation}
    <button class="button small" onclick={() => study.makeMainLine()}>{t.makeMain}</button>
  {/if}
  {#if study.path.length > 1}
    <button class="button small" onclick={() => study.remove()}>{t.remove}</button>
  {/if}
  {#if toAdd.length > 0}
    <button class="button small" onclick={() => addReview(study, verdictOf)}>
      {words.addReview}
    </button>
  {/if}
</div>

<style>
  .moves {
    position: relative;
    font-size: var(--type-s);
    flex-wrap: wrap;
    max-height: clamp(6rem, 20dvh, 14rem);
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .other {
    min-width: 2rem;
    padding-inline: 0.125rem;
    color: var(--accent);
    font-size: var(--type-s);
  }
  .commented {
    text-decoration: underline dotted;
    text-underline-offset: 0.3em;
  }
  textarea {
    min-height: 3.75rem;
    max-height: 14rem;
    field-sizing: content;
  }
</style>
