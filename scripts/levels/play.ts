import type { Engine } from '../../lib/engine/api.ts';
import { chooseMove } from '../../lib/players/choose-move.ts';
import { TOP_LEVEL } from '../../lib/players/levels.ts';
import type { Opponent } from '../../lib/players/opponent.ts';
import { wouldWin } from '../../lib/rules/five.ts';
import { afterMove, type Position } from '../../lib/rules/position.ts';

const RULE = 'freestyle';

/** The top level would spend minutes on filling the board in a drawn game. */
const TOP_LEVEL_DRAWN_AT_STONES = 100;

/** The points of the player who moves first from the opening. */
async function playGame(
  engines: readonly Engine[],
  players: readonly Opponent[],
  opening: Position,
  seed: number,
): Promise<number> {
  await Promise.all(engines.map((engine) => engine.clear()));
  const drawnAt = players.includes(TOP_LEVEL) ? TOP_LEVEL_DRAWN_AT_STONES : opening.size ** 2;
  let position = opening;
  for (let turn = 0; position.stones.size < drawnAt; turn = 1 - turn) {
    const query = { position, rule: RULE } as const;
    const move = await chooseMove(engines[turn], players[turn], query, { seed: 2 * seed + turn });
    if (wouldWin(position, RULE, move, position.toMove)) return 1 - turn;
    position = afterMove(position, move);
  }
  return 0.5;
}

/** The first player's points over one opening with each colour. Each side has its own engine. */
export async function playPair(
  engines: readonly Engine[],
  [first, second]: readonly Opponent[],
  opening: Position,
  seed: number,
): Promise<number> {
  const leading = await playGame(engines, [first, second], opening, 2 * seed);
  return leading + 1 - (await playGame(engines, [second, first], opening, 2 * seed + 1));
}
