<!-- @component A study's chapters as a sheet. -->
<script lang="ts">
  import { titleOfStudy } from '../../model/files/describe.ts';
  import WithSource from '../../parts/library/WithSource.svelte';
  import { problemOfChapter } from '../../parts/sheet/problem.ts';
  import Sheet from '../../parts/sheet/Sheet.svelte';

  const { argument }: { argument: string } = $props();
</script>

<WithSource {argument}>
  {#snippet children({ game, chapters = [game], file })}
    {const problems = $derived(chapters.map(problemOfChapter))}
    <!-- A study without a title is listed by its first moves, which may be the answer. -->
    {const name = $derived(file && file.kind !== 'study' ? file.name : '')}
    <Sheet title={titleOfStudy(chapters) ?? name.replace(/\.\w{1,4}$/, '')} {problems} />
  {/snippet}
</WithSource>
