import { untrack } from 'svelte';
import type { LocalControls } from '../../model/games/session.ts';
import { useServices } from '../../model/services.ts';
import { t } from '../../model/wording/game-messages.ts';
import { ask } from '../../ui/controls/question.svelte.ts';

/**
 * Pauses a game at this device when an online game starts, in any tab. Call it while a component
 * starts. The guard that it returns says who accepted, in place of the usual question on leaving.
 */
export function makeWayForOnlineGame(
  game: Pick<LocalControls, 'pause'>,
  mayLeave: () => Promise<boolean>,
): () => Promise<boolean> {
  const { liveGame, timers } = useServices();
  const earlier = liveGame.id;
  liveGame.acceptedBy = undefined;
  $effect(() => {
    if (liveGame.id && liveGame.id !== earlier) untrack(() => game.pause());
  });

  return async () => {
    const name = liveGame.acceptedBy;
    if (name === undefined) return mayLeave();
    liveGame.acceptedBy = undefined;
    const answers = [{ value: 'go', label: t.toOnlineGame, tone: 'primary' }] as const;
    // The question that this one replaces may set the game going again.
    timers.after(0, () => game.pause());
    return !!(await ask({ title: t.accepted(name), text: t.acceptedText, answers })) && mayLeave();
  };
}
