import { untrack } from 'svelte';
import type { Session } from '../../model/games/session.ts';
import { openAudio, playSound } from '../../ui/sound/sounds.ts';

/** Sounds each stone, refusal and ending for as long as the calling component lives. */
export function playGameSounds(session: Session): void {
  let heard = session.game.log.length;
  setTimeout(openAudio);

  $effect(() => {
    const { log, result } = session.game;
    const latest = log.length > heard ? log.at(-1) : undefined;
    heard = log.length;
    untrack(() => {
      if (latest && 'point' in latest.action) playSound('stone');
      if (latest && result) playSound('end');
    });
  });

  $effect(() => {
    if (session.refusal) untrack(() => playSound('refused'));
  });
}
