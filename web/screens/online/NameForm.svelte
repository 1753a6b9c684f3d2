<script lang="ts">
  import * as v from 'valibot';
  import { LIMITS } from '../../../lib/online/limits.ts';
  import { nameSchema } from '../../../lib/online/protocol.ts';
  import { PROFILE } from '../../model/online/profile.ts';
  import { useStored } from '../../model/services.ts';
  import { t } from './messages.ts';

  const { onchoose }: { onchoose?: (name: string) => void } = $props();
  const profile = useStored(PROFILE).fields;

  const id = $props.id();
  let typed = $state(profile.name);

  const parsed = $derived(v.safeParse(nameSchema, typed));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!parsed.success) return;
    profile.name = parsed.output;
    onchoose?.(parsed.output);
  }
</script>

<form class="fields" onsubmit={submit}>
  <div>
    <label class="field-label" for={id}>{t.name}</label>
    <input
      {id}
      type="text"
      maxlength={LIMITS.nameLength}
      autocomplete="nickname"
      bind:value={typed}
    />
    <p class="field-note">{t.nameNote}</p>
  </div>
  <button class="button primary" disabled={!parsed.success}>{t.continue}</button>
</form>
