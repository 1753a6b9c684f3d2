<!-- @component What a file does not state and had to be guessed, for the person to correct. -->
<script lang="ts">
  import { CHARSETS } from '../../../lib/records/charset-names.ts';
  import type { FileNotes } from '../../../lib/records/read.ts';
  import type { StoredFile } from '../../model/files/file-store.ts';
  import { t } from './messages.ts';
  import RuleSelect from '../../parts/setup/RuleSelect.svelte';
  import SizeSelect from '../../parts/setup/SizeSelect.svelte';
  import Select from '../../ui/controls/Select.svelte';

  interface Props {
    guesses: FileNotes['guesses'];
    onchoose: (change: StoredFile['choices']) => void;
  }

  const { guesses, onchoose }: Props = $props();

  const { rule, size, charset } = $derived(guesses);
</script>

{#if rule || size || charset}
  <section class="card fields tight" aria-label={t.guessNote}>
    <p class="muted">{t.guessNote}</p>
    <div class="field-row">
      {#if rule}<RuleSelect bind:value={() => rule, (rule) => onchoose({ rule })} />{/if}
      {#if size}<SizeSelect bind:value={() => size, (size) => onchoose({ size })} />{/if}
      {#if charset}
        <Select
          label={t.charset}
          options={[...new Set([...CHARSETS, charset])]}
          name={(each) => each.toUpperCase()}
          bind:value={() => charset, (charset) => onchoose({ charset })}
        />
      {/if}
    </div>
  </section>
{/if}
