<script lang="ts">
  import { LIMITS } from '../../../lib/online/limits.ts';
  import type { Room } from '../../../lib/online/room.ts';
  import { PROFILE } from '../../model/online/profile.ts';
  import { useStored } from '../../model/services.ts';
  import { t } from './messages.ts';

  /** A spectator reads, and cannot write. Sending resolves with whether the line was taken. */
  const { room, onsend }: { room: Room; onsend?: (text: string) => Promise<boolean> } = $props();
  const profile = useStored(PROFILE).fields;

  let typed = $state('');

  const isMuted = $derived(profile.isChatMuted);
  const { chat } = $derived(room);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = typed.trim();
    typed = '';
    if (text && !(await onsend?.(text))) typed ||= text;
  }

  function showLatest(log: HTMLElement): void {
    void chat;
    log.scrollTop = log.scrollHeight;
  }
</script>

<section aria-label={t.chat}>
  {#if !isMuted}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div
      role="log"
      aria-label={t.chat}
      tabindex={chat.length > 0 ? 0 : undefined}
      {@attach showLatest}
    >
      {#each chat as { seat, text }, index (index)}
        <p><strong><bdi>{room.players[seat].name}</bdi></strong> <bdi>{text}</bdi></p>
      {/each}
    </div>
  {/if}
  <form class="bar" onsubmit={submit}>
    {#if onsend && !isMuted}
      <input
        type="text"
        aria-label={t.say}
        placeholder={t.say}
        maxlength={LIMITS.chatLength}
        enterkeyhint="send"
        bind:value={typed}
      />
      <button class="button small">{t.send}</button>
    {:else}
      <p class="muted">{isMuted ? t.muted : t.watching}</p>
    {/if}
    <button
      type="button"
      class="button quiet small"
      onclick={() => (profile.isChatMuted = !isMuted)}
    >
      {isMuted ? t.unmute : t.mute}
    </button>
  </form>
</section>

<style>
  section {
    padding: 0.375rem 0.375rem 0.375rem 0.875rem;
    font-size: 0.875rem;
  }
  [role='log'] {
    max-height: 6.5rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }
  [role='log'] p:last-child {
    margin-bottom: 0.375rem;
  }
  form {
    gap: 0.25rem;
  }
  form > :first-child {
    flex: 1 1 0;
    width: 0;
  }
  form input[type='text'] {
    min-height: 2.25rem;
    font-size: 1rem;
  }
</style>
