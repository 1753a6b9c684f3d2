import * as v from 'valibot';
import { failure, success, type Result } from '../base/result.ts';
import { applyLogged, createGame, type Game } from './game.ts';
import { describeRefusal } from './refusal.ts';
import { actionSchema, millisecondsSchema, seatSchema, settingsSchema } from './schema.ts';
import { describeSettingsError } from './settings.ts';

export const SAVE_VERSION = 1;

/** More than the rules allow on the largest board, with every pass and offer of a draw. */
export const MAX_SAVED_ACTIONS = 6000;

type SavedGame = Pick<Game, 'settings' | 'log' | 'stopwatch'> & { readonly version: number };

interface LoadError {
  readonly code: 'newer-version' | 'malformed' | 'bad-settings' | 'illegal-action';
  /** One sentence that names the cause and the place. */
  readonly message: string;
}

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(SAVE_VERSION)) });

const savedSchema = v.object({
  version: v.literal(SAVE_VERSION),
  settings: settingsSchema,
  log: v.pipe(
    v.custom<unknown[]>(Array.isArray, 'Expected a list of actions'),
    v.maxLength(MAX_SAVED_ACTIONS),
    v.array(v.object({ seat: seatSchema, action: actionSchema, atMs: millisecondsSchema })),
  ),
  stopwatch: v.variant('running', [
    v.object({ running: v.literal(true), zeroAt: v.pipe(v.number(), v.finite()) }),
    v.object({ running: v.literal(false), elapsedMs: millisecondsSchema }),
  ]),
});

/** Plain data, fit for JSON and for IndexedDB. */
export function saveGame({ settings, log, stopwatch }: Game): SavedGame {
  return { version: SAVE_VERSION, settings, log, stopwatch };
}

/** Checks the data and replays every action under the rules. A running clock has kept running. */
export function loadGame(data: unknown): Result<Game, LoadError> {
  const refuse = (code: LoadError['code'], message: string): Result<never, LoadError> =>
    failure({ code, message });
  if (v.is(newerSchema, data)) {
    return refuse('newer-version', `The game was saved in a newer format (${data.version}).`);
  }
  const parsed = v.safeParse(savedSchema, data, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const place = v.getDotPath(issue) ?? 'its start';
    return refuse('malformed', `The saved game is damaged at ${place}: ${issue.message}.`);
  }
  const { settings, log, stopwatch } = parsed.output;
  const created = createGame(settings, 0);
  if (!created.ok) return refuse('bad-settings', describeSettingsError(created.error));

  let game: Game = { ...created.value, stopwatch };
  for (const [index, logged] of log.entries()) {
    const place = `Action ${index + 1} of the saved game`;
    if (logged.atMs < game.atMs) return refuse('malformed', `${place} goes back in time.`);
    const applied = applyLogged(game, logged);
    if (!applied.ok) {
      return refuse('illegal-action', `${place} is illegal: ${describeRefusal(applied.error)}`);
    }
    game = applied.value;
  }
  return success(game);
}
