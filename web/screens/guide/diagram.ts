import type { Action } from '../../../lib/game/action.ts';
import { apply, createGame, type Applied, type Game } from '../../../lib/game/game.ts';
import { describeRefusal } from '../../../lib/game/refusal.ts';
import { describeSettingsError } from '../../../lib/game/settings.ts';
import { nextStep } from '../../../lib/game/step.ts';
import type { Diagram } from './lesson.ts';

/** Yamaguchi allows twenty fifth moves, and a button for each would bury the diagram. */
const MOST_DECLARED = 4;

function readAction(word: string): Action {
  const [type = '', detail] = word.split(':');
  if (type === 'declare') return { type, count: Number(detail) };
  if (/\d/.test(type)) return { type: 'place', point: type } as Action;
  return (detail ? { type, point: detail } : { type }) as Action;
}

export function isSameAction(first: Action | undefined, second: Action | undefined): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

/** The reader plays both seats, and no time passes. */
export function act(game: Game, action: Action): Applied {
  return apply(game, nextStep(game)?.seat ?? 0, action, 0);
}

/** The game before a diagram's first action, and after each. A foul can be played, to show it. */
export function playScript({ script, opensAt: _, ...settings }: Diagram): Game[] {
  const created = createGame({ size: 9, fouls: 'loses', ...settings }, 0);
  if (!created.ok) throw new Error(describeSettingsError(created.error));
  const games = [created.value];
  for (const word of script.split(' ')) {
    const applied = act(games[games.length - 1], readAction(word));
    if (!applied.ok) throw new Error(`${word}: ${describeRefusal(applied.error)}`);
    games.push(applied.value);
  }
  return games;
}

/** What the player to act can do besides choosing a point. */
export function choicesIn(game: Game): Action[] {
  const step = nextStep(game);
  if (step?.kind === 'swap') {
    const alternatives = step.alternative ? [step.alternative] : [];
    return (['keep', 'swap', ...alternatives] as const).map((type) => ({ type }));
  }
  if (step?.kind === 'declare') {
    const length = Math.min(step.max, MOST_DECLARED);
    return Array.from({ length }, (_, index) => ({ type: 'declare', count: step.min + index }));
  }
  return game.claimable ? [{ type: 'claim' }] : [];
}
