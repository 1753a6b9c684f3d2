import type { Timers } from '../../../lib/clock/timers.ts';
import type { Action } from '../../../lib/game/action.ts';
import type { Game } from '../../../lib/game/game.ts';
import { nextStep } from '../../../lib/game/step.ts';
import { TOP_LEVEL } from '../../../lib/players/levels.ts';
import { nextAction } from '../../../lib/players/next-action.ts';
import type { SharedEngine } from '../engine/shared-engine.svelte.ts';

const HINT_MS = 700;

/** What the top level would do about the present step. */
export async function advise(
  { engine, timers }: { engine: SharedEngine; timers: Timers },
  game: Game,
  signal: AbortSignal,
): Promise<Action | undefined> {
  const step = nextStep(game);
  if (!step) return undefined;
  const helper = await engine.forHelp();
  const options = { now: timers.now(), seed: game.log.length, limits: { timeMs: HINT_MS }, signal };
  return nextAction(helper, TOP_LEVEL, { ...game, drawOffer: undefined }, step.seat, options);
}
