import type { Game } from '../game/game.ts';
import { replay } from '../game/history.ts';
import type { GameResult } from '../game/result.ts';
import type { BySeat } from '../game/seat.ts';
import { colourOf, seatOf } from '../game/state.ts';
import { setUpOf } from './positions.ts';
import { writePoint } from './sgf/write.ts';
import { lineOf, mainPath, notesOf, type GameInfo, type GameTree } from './tree.ts';

/** In the words of SGF's result. */
const ENDINGS: Partial<Record<GameResult['reason'], string>> = {
  resign: 'Resign',
  timeout: 'Time',
  abandon: 'Forfeit',
  foul: 'Foul',
};

/** A played game as a record, with the players under the colours that they ended with. */
export function treeOfGame(game: Game, names: BySeat<string>): GameTree {
  const { settings, result, moves, log } = game;
  const { size, rule, opening } = settings;
  const [{ position: start }] = replay({ ...game, log: [] });
  const root = lineOf(moves, start.toMove);
  if (settings.setUp) notesOf(root).setUp = setUpOf(start);

  const offers = log.flatMap(({ action }) => (action.type === 'offer' ? [action.point] : []));
  const fifth = mainPath(root).at(5);
  // Renju servers keep the fifth moves that were offered in this property.
  if (fifth && offers.length > 0) {
    notesOf(fifth).other = { '5A': offers.map((point) => writePoint(point, size)) };
  }

  const info: GameInfo = { black: names[game.black], white: names[seatOf(game, 'white')] };
  if (opening !== 'free') info.opening = opening;
  if (result) info.winner = result.winner === undefined ? 'draw' : colourOf(game, result.winner);
  if (result && ENDINGS[result.reason]) info.ending = ENDINGS[result.reason];
  return { size, rule, info, root };
}
