<!-- @component A lesson's steps in a row: the stars of each that is done, and the others' numbers. -->
<script lang="ts">
  import { t } from './messages.ts';
  import Stars from './Stars.svelte';

  interface Props {
    stars: readonly number[];
    at: number | undefined;
    onchoose: (index: number) => void;
  }

  const { stars, at, onchoose }: Props = $props();

  function followOpenStep(list: HTMLElement): void {
    const open = at === undefined ? undefined : (list.children[at] as HTMLElement);
    if (open)
      list.scrollTo(open.offsetLeft - (list.clientWidth - open.offsetWidth) / 2, open.offsetTop);
  }
</script>

<nav aria-label={t.steps} class={{ short: at !== undefined }} {@attach followOpenStep}>
  {#each stars as won, index (index)}
    <button aria-current={index === at ? 'step' : undefined} onclick={() => onchoose(index)}>
      <span class="visually-hidden">{t.step(index + 1)}</span>
      {#if won > 0}<Stars count={won} />{:else}<span aria-hidden="true">{index + 1}</span>{/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(2.625rem, 1fr));
    gap: 0.25rem;
  }
  /* A long lesson's steps scroll, so that the board stays in view. */
  .short {
    position: relative;
    max-height: clamp(3rem, 10dvh - 0.5rem, 5.25rem);
    overflow: auto;
    scrollbar-width: thin;
  }
  @media not (min-aspect-ratio: 6/5) {
    .short {
      grid-template-columns: none;
      grid-auto-flow: column;
      grid-auto-columns: minmax(2.75rem, 1fr);
    }
  }
  button {
    outline-offset: -2px;
    position: relative;
    display: grid;
    place-content: center;
    height: 1.875rem;
    padding: 0;
    border: 2px solid transparent;
    border-radius: 1rem;
    background: var(--surface-sunken);
    color: var(--text-muted);
    font-size: var(--type-xs);
    font-weight: 700;
  }
  button[aria-current] {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
