import { otherSeat, type Seat } from '../../lib/game/seat.ts';
import { STONES_BEFORE_A_PASS } from '../../lib/game/step.ts';
import { winningLine } from '../../lib/rules/five.ts';
import { isLegal } from '../../lib/rules/foul.ts';
import { formatMoves } from '../../lib/rules/notation.ts';
import { afterMove, isFull, type Move, type Position } from '../../lib/rules/position.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import type { Contestant } from './contestant.ts';
import { type EndReason, Forfeit, type MatchGame } from './match-game.ts';
import type { Opening } from './openings.ts';
import type { MatchSettings } from './settings.ts';

/** How the move ends the game, if it does. Throws a `Forfeit` if it cannot be played at all. */
function judge(before: Position, rule: Rule, move: Move, lastMove?: Move): EndReason | undefined {
  if (move === 'pass') {
    const mayPass = rule === 'renju' && before.stones.size >= STONES_BEFORE_A_PASS;
    if (!mayPass) throw new Forfeit('illegal-move', 'passed');
    return lastMove === 'pass' ? 'passes' : undefined;
  }
  if (before.stones.has(move)) throw new Forfeit('illegal-move', `played on the stone at ${move}`);
  if (!isLegal(before, rule, move)) return 'foul';
  const after = afterMove(before, move);
  if (winningLine(after, rule, move)) return 'five';
  return isFull(after) ? 'full-board' : undefined;
}

/** The first engine is Black in the even games. */
export async function playGame(
  index: number,
  opening: Opening,
  contestants: readonly Contestant[],
  { rule, maxMoves = Infinity }: MatchSettings,
): Promise<MatchGame> {
  const black: Seat = index % 2 === 0 ? 0 : 1;
  const moves: Move[] = [];
  const ms: MatchGame['ms'] = [[], []];
  const finish = (winner: Seat | null, reason: EndReason, detail?: string): MatchGame => {
    const game = { index, opening: opening.text, moves: formatMoves(moves) };
    return { ...game, black, winner, reason, detail, ms };
  };

  await Promise.all(contestants.map((contestant) => contestant.startGame()));
  let { position } = opening;
  while (opening.position.stones.size + moves.length < maxMoves) {
    const seat = position.toMove === 'black' ? black : otherSeat(black);
    try {
      const reply = await contestants[seat].move(position, moves.at(-1));
      ms[seat].push(Math.round(reply.ms * 10) / 10);
      const reason = judge(position, rule, reply.move, moves.at(-1));
      moves.push(reply.move);
      if (reason === 'five') return finish(seat, reason);
      if (reason) return finish(reason === 'foul' ? otherSeat(seat) : null, reason);
      position = afterMove(position, reply.move);
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      contestants[seat].discardEngine();
      return finish(otherSeat(seat), error.reason, error.message);
    }
  }
  return finish(null, 'move-limit');
}
