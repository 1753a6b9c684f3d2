import type { Engine } from '../../lib/engine/api.ts';
import type { Action } from '../../lib/game/action.ts';
import type { Game } from '../../lib/game/game.ts';
import { nextStep } from '../../lib/game/step.ts';
import { playInTurn, startUntimed } from '../../lib/game/untimed.ts';
import type { MoveOptions } from '../../lib/players/choose-move.ts';
import { nextAction } from '../../lib/players/next-action.ts';
import type { Opponent } from '../../lib/players/opponent.ts';
import { shareOfTime } from '../../lib/players/time-budget.ts';
import type { Point } from '../../lib/rules/point.ts';
import type { Position } from '../../lib/rules/position.ts';
import type { Rule } from '../../lib/rules/rule.ts';

const PROPOSED_STONES = 3;
/** A reply takes two decisions at most: a colour, and a stone. */
const DECISIONS = 2;
/** Under a game clock alone, the opening is worth a few moves' time. */
const SHARE_OF_CLOCK = 1 / 10;

function gameReaching({ size, stones }: Position, rule: Rule): Game {
  const actions = [...stones.keys()].map((point): Action => ({ type: 'place', point }));
  if (actions.length > PROPOSED_STONES) actions.splice(PROPOSED_STONES, 0, { type: 'add-two' });
  return actions.reduce(playInTurn, startUntimed({ rule, size, opening: 'swap2' }));
}

/** The stones that the engine places before the opponent's turn. None means that it takes Black. */
export async function swap2Stones(
  engine: Engine,
  opponent: Opponent,
  { position, rule }: { position: Position; rule: Rule },
  { limits: { clock, ...given } = {}, ...options }: MoveOptions,
): Promise<Point[]> {
  const timeMs = Math.min(
    given.timeMs ?? Infinity,
    (clock?.remainingMs ?? Infinity) * SHARE_OF_CLOCK,
  );
  const limits = timeMs < Infinity ? shareOfTime({ ...given, timeMs }, DECISIONS) : given;
  let game = gameReaching(position, rule);
  const seat = nextStep(game)?.seat ?? 0;
  for (;;) {
    const action = await nextAction(engine, opponent, game, seat, { ...options, limits, now: 0 });
    if (!action) return [...game.position.stones.keys()].slice(position.stones.size);
    game = playInTurn(game, action);
  }
}
