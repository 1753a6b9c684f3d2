<script lang="ts">
  import type { JudgedMove } from '../../lib/review/verdict.ts';
  import type { Move } from '../../lib/rules/position.ts';
  import { t as play } from '../play/messages.ts';
  import { t } from './messages.ts';
  import { VERDICT_SIGNS } from './verdict-signs.ts';

  interface Props {
    points: readonly Move[];
    moves: readonly (JudgedMove | undefined)[];
    shown: number;
    onshow: (number: number) => void;
  }

  const { points, moves, shown, onshow }: Props = $props();
</script>

<ol aria-label={play.moves}>
  {#each points as point, index (index)}
    {const verdict = $derived(moves[index]?.verdict)}
    {const { sign, colour } = $derived(
      (verdict && VERDICT_SIGNS[verdict]) ?? { sign: '', colour: '' },
    )}
    <li>
      <button
        aria-current={shown === index + 1}
        title={verdict && t.verdicts[verdict]}
        style:color={colour}
        onclick={() => onshow(index + 1)}
      >
        <small>{index + 1}</small>
        {point === 'pass' ? play.pass : point}<strong aria-hidden="true">{sign}</strong>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    flex-grow: 1;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    align-content: start;
    margin: 0;
    list-style: none;
  }
  button {
    width: 100%;
    height: 2rem;
    padding: 0;
    border: 0;
    border-radius: 6px;
    background: none;
    text-align: left;
    white-space: nowrap;
  }
  button:hover {
    background: var(--surface-sunken);
  }
  button[aria-current='true'] {
    background: var(--accent-soft);
  }
  small {
    display: inline-block;
    min-width: 1.7em;
    color: var(--text-muted);
    font-size: 0.75rem;
    text-align: right;
  }
</style>
