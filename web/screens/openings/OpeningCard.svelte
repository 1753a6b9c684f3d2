<!-- @component An opening with its verdict. It leads to the explorer. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { clamp } from '../../../lib/base/clamp.ts';
  import type { Book } from '../../../lib/book/book.ts';
  import type { Point } from '../../../lib/rules/point.ts';
  import type { Rule } from '../../../lib/rules/rule.ts';
  import { formatPercent } from '../../base/i18n/format.ts';
  import { addressOf } from '../../base/routes/routes.ts';
  import { t } from './messages.ts';
  import { verdictOn } from './verdict.ts';

  interface Props {
    name: string;
    moves: readonly Point[];
    rule: Rule;
    book: Book | undefined;
    /** How many fifth moves Black must offer. */
    offers?: number;
    children: Snippet;
  }

  const { name, moves, rule, book, offers, children }: Props = $props();

  const verdict = $derived(book && verdictOn(book, moves, rule, offers));
</script>

<a class="card small-print" href={addressOf('analyse', `book/${rule}/${moves.join('')}`)}>
  {@render children()}
  <strong>{name}</strong>
  <div class="verdict">
    {#if verdict}
      {const { kind, leader, blackRate } = $derived(verdict)}
      {const rate = $derived(kind === 'proven' ? blackRate : clamp(blackRate, 0.01, 0.99))}
      <div class="bar">
        <span class="share" style:--black="{100 * rate}%"></span>
        <span class="visually-hidden">{t.blackRate}</span>
        {formatPercent(rate)}
      </div>
      <span class="muted">{kind === 'level' ? t.level : t[leader][kind]}</span>
    {/if}
  </div>
</a>

<style>
  a {
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    padding: 0.375rem;
    border: 2px solid transparent;
    color: inherit;
    line-height: 1.25;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--border-strong);
  }
  strong {
    word-break: keep-all;
  }
  /* It keeps its room while the book loads. */
  .verdict {
    min-height: 2lh;
  }
  .bar {
    position: relative;
    gap: 0.375rem;
    font-variant-numeric: tabular-nums;
  }
  .share {
    flex: 1;
    height: 0.5rem;
    border-radius: 0.25rem;
    background: linear-gradient(90deg, #1c1a16 var(--black), #fff 0);
    box-shadow: 0 0 0 1px var(--border-strong);
  }
</style>
