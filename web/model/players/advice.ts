import type { Action } from '../../../lib/game/action.ts';
import type { Game } from '../../../lib/game/game.ts';
import { nextStep } from '../../../lib/game/step.ts';
import { TOP_LEVEL } from '../../../lib/players/levels.ts';
import { nextAction } from '../../../lib/players/next-action.ts';
import { sharedEngine } from '../engine/shared-engine.svelte.ts';

const HINT_MS = 700;

/** What the top level would do about the present step. */
export async function advise(game: Game, signal: AbortSignal): Promise<Action | undefined> {
  const step = nextStep(game);
  if (!step) return undefined;
  const engine = await sharedEngine.take();
  const options = { now: Date.now(), seed: game.log.length, limits: { timeMs: HINT_MS }, signal };
  return nextAction(engine, TOP_LEVEL, { ...game, drawOffer: undefined }, step.seat, options);
}
