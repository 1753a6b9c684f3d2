import type { Action } from '../../../lib/game/action.ts';
import { apply, createGame, type Game } from '../../../lib/game/game.ts';
import { describeRefusal } from '../../../lib/game/refusal.ts';
import type { Seat } from '../../../lib/game/seat.ts';
import { describeSettingsError, type GameSettings } from '../../../lib/game/settings.ts';
import { nextStep } from '../../../lib/game/step.ts';

export function start(settings: Partial<GameSettings> = {}): Game {
  const created = createGame(settings, 0);
  if (!created.ok) throw new Error(describeSettingsError(created.error));
  return created.value;
}

/** `h8` places a stone; `swap`, `offer:i9` and `declare:3` are the other actions. */
function actionOf(word: string): Action {
  if (/^[a-z]\d+$/.test(word)) return { type: 'place', point: word } as Action;
  const [type, detail] = word.split(':');
  if (type === 'declare') return { type, count: Number(detail) };
  return (detail ? { type, point: detail } : { type }) as Action;
}

interface Who {
  readonly seat?: Seat;
  readonly now?: number;
}

function attempt(game: Game, word: string, { seat, now = 0 }: Who) {
  return apply(game, seat ?? nextStep(game)?.seat ?? 0, actionOf(word), now);
}

/** Each action is taken by the seat to act, unless one is given. */
export function play(game: Game, script: string, who: Who = {}): Game {
  return script.split(' ').reduce((current, word) => {
    const applied = attempt(current, word, who);
    if (!applied.ok) throw new Error(`${word}: ${describeRefusal(applied.error)}`);
    return applied.value;
  }, game);
}

export function refusalOf(game: Game, word: string, who: Who = {}) {
  const applied = attempt(game, word, who);
  return applied.ok ? undefined : applied.error;
}

/** The seat behind each action so far, such as `0001`. */
export function actors(game: Game): string {
  return game.log.map(({ seat }) => seat).join('');
}
