import type { Engine } from '../../lib/engine/api.ts';
import type { Action } from '../../lib/game/action.ts';
import type { Game } from '../../lib/game/game.ts';
import { nextStep } from '../../lib/game/step.ts';
import { playInTurn, startUntimed } from '../../lib/game/untimed.ts';
import type { MoveOptions } from '../../lib/players/choose-move.ts';
import { nextAction } from '../../lib/players/next-action.ts';
import type { Opponent } from '../../lib/players/opponent.ts';
import { shareOfTime } from '../../lib/players/time-budget.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import type { OpeningQuestion } from './opening.ts';

const CHOICES: readonly Action['type'][] = ['swap', 'keep', 'choose'];
/** A turn takes the time of two decisions at most, such as a colour and a stone. */
const DECISIONS = 2;

/** What the engine does before it is the opponent's turn. The referee's refusal is thrown. */
export async function decideTurn(
  engine: Engine,
  opponent: Opponent,
  { opening, size, rule, actions, endsAtChoice }: OpeningQuestion & { readonly rule: Rule },
  { limits = {}, ...given }: MoveOptions,
): Promise<Action[]> {
  const options = { ...given, limits: shareOfTime(limits, DECISIONS), now: 0 };
  let game: Game = actions.reduce(playInTurn, startUntimed({ rule, size, opening }));
  const seat = nextStep(game)?.seat ?? 0;
  const taken: Action[] = [];
  for (;;) {
    const action = await nextAction(engine, opponent, game, seat, options);
    if (!action) return taken;
    taken.push(action);
    if (endsAtChoice && CHOICES.includes(action.type)) return taken;
    game = playInTurn(game, action);
  }
}
