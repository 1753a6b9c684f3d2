import { sleep, type Timers } from '../../../lib/clock/timers.ts';
import type { Action } from '../../../lib/game/action.ts';
import type { Game } from '../../../lib/game/game.ts';
import { nextStep } from '../../../lib/game/step.ts';
import { TOP_LEVEL } from '../../../lib/players/levels.ts';
import { hasUseForBook, nextAction } from '../../../lib/players/next-action.ts';
import { explainMove } from '../../../lib/review/hint.ts';
import type { Purpose } from '../../../lib/review/reason.ts';
import type { SharedBook } from '../book/shared-book.svelte.ts';
import type { SharedEngine } from '../engine/shared-engine.svelte.ts';

interface Advisers {
  readonly engine: SharedEngine;
  readonly timers: Timers;
  readonly book: Pick<SharedBook, 'book' | 'load'>;
}

const BOOK_WAIT_MS = 1000;
const HINT_MS = 700;

/** What the top level would do about the present step. */
export async function advise(
  { engine, timers, book }: Advisers,
  game: Game,
  signal: AbortSignal,
): Promise<Action | undefined> {
  const step = nextStep(game);
  if (!step) return undefined;
  const helper = await engine.forHelp();
  // An opening rule's choices hang on more positions than a hint has time to search.
  const isByBook = game.stages.length > 0 && hasUseForBook(TOP_LEVEL, game);
  if (isByBook) await Promise.race([book.load(), sleep(timers, BOOK_WAIT_MS)]);
  const options = {
    book: isByBook ? book.book : undefined,
    now: timers.now(),
    seed: game.log.length,
    limits: { timeMs: HINT_MS },
    signal,
  };
  return nextAction(helper, TOP_LEVEL, { ...game, drawOffer: undefined }, step.seat, options);
}

/** Why an advised stone is worth playing. A stone of an opening rule has aims that no threat shows. */
export async function explainAdvice(
  engine: Pick<SharedEngine, 'forHelp'>,
  { position, settings, stages }: Game,
  action: Action,
  signal: AbortSignal,
): Promise<Purpose | undefined> {
  if (action.type !== 'place' || stages.length > 0) return undefined;
  const query = { position, rule: settings.rule, move: action.point };
  return explainMove(await engine.forHelp(), query, { signal });
}
