import { incrementMs, startingMs, type TimeControl } from '../clock/time-control.ts';
import type { Game } from '../game/game.ts';
import type { GameResult } from '../game/result.ts';
import { otherSeat, type BySeat } from '../game/seat.ts';
import { colourOf, seatOf } from '../game/state.ts';
import { startUntimed } from '../game/untimed.ts';
import { noteColourTaken, noteOffers } from './opening-notes.ts';
import { setUpOf } from './positions.ts';
import { lineOf, mainPath, notesOf, type GameInfo, type GameTree, type TreeNode } from './tree.ts';

/** In the words of SGF's result. */
const ENDINGS: Partial<Record<GameResult['reason'], string>> = {
  resign: 'Resign',
  timeout: 'Time',
  abandon: 'Forfeit',
  foul: 'Foul',
};

function describeClock(control: TimeControl): string {
  if (control.kind === 'none') return 'no clock';
  const seconds = startingMs(control) / 1000;
  return control.kind === 'per-move'
    ? `${seconds} per move`
    : `${seconds}+${incrementMs(control) / 1000}`;
}

/** SGF gives both players one main time, in seconds, and leaves the rest to the free text of OT. */
function timeProperties(
  black: TimeControl,
  white: TimeControl,
): Record<string, string[]> | undefined {
  const [blacks, whites] = [black, white].map(describeClock);
  if (blacks !== whites) return { OT: [`Black ${blacks}, White ${whites}`] };
  if (black.kind === 'none') return undefined;
  if (black.kind === 'per-move') return { TM: ['0'], OT: [blacks] };
  const increment = incrementMs(black) / 1000;
  return {
    TM: [String(black.initialMs / 1000)],
    ...(increment > 0 && { OT: [`${increment} fischer`] }),
  };
}

function noteSwaps({ settings, log }: Game, path: readonly TreeNode[]): void {
  let [black, stones] = [settings.starter, 0];
  for (const { seat, action } of log) {
    if (action.type === 'place' || action.type === 'choose') stones++;
    if (action.type === 'swap') black = otherSeat(black);
    if (action.type === 'swap' || action.type === 'keep')
      noteColourTaken(path[stones], seat === black ? 'black' : 'white');
  }
}

/** A played game as a record, with the players under the colours that they ended with. */
export function treeOfGame(game: Game, names: BySeat<string>): GameTree {
  const { settings, result, moves, log } = game;
  const { size, rule, opening } = settings;
  const start = startUntimed(settings).position;
  const root = lineOf(moves, start.toMove);
  if (settings.setUp) notesOf(root).setUp = setUpOf(start);
  const time = timeProperties(settings.clocks[game.black], settings.clocks[seatOf(game, 'white')]);
  if (time) notesOf(root).other = time;

  const offers = log.flatMap(({ action }) => (action.type === 'offer' ? [action.point] : []));
  const fifth = mainPath(root).at(5);
  if (fifth && offers.length > 0) noteOffers(fifth, offers, size);
  noteSwaps(game, mainPath(root));

  const info: GameInfo = { black: names[game.black], white: names[seatOf(game, 'white')] };
  if (opening !== 'free') info.opening = opening;
  if (result) info.winner = result.winner === undefined ? 'draw' : colourOf(game, result.winner);
  if (result && ENDINGS[result.reason]) info.ending = ENDINGS[result.reason];
  return { size, rule, info, root };
}
