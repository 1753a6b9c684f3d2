import type { PositionQuery } from '../engine/api.ts';
import { EngineError } from '../engine/error.ts';
import { checkQuery } from '../engine/validate.ts';
import { winningPoints } from '../rules/five.ts';
import { isLegal } from '../rules/foul.ts';
import type { Point } from '../rules/point.ts';
import { afterMove, isFull, opponentOf, type Position } from '../rules/position.ts';
import { threatsOf } from '../rules/threats.ts';
import { endingOf } from '../solver/ending.ts';
import type { JudgingEngine } from '../solver/repeatable-engine.ts';
import { Analyst, checkMove, type AnalystOptions } from './analyst.ts';
import { LIKELY_PLIES, OPENING_STONES } from './explain.ts';
import { nameWin, solveWin, type WinningLine } from './forced-win.ts';
import { pointsAlong, type Outlook } from './outlook.ts';
import type { Purpose } from './reason.ts';
import { makesFour, threatBlockedBy, threatsAgainst } from './threats.ts';

/** A longer threat than this is too far off to be what a move is for. */
const LONGEST_THREAT = 11;

/** The win that starts with this move, against the most stubborn reply that the search found. */
async function winFrom(
  analyst: Analyst,
  position: Position,
  move: Point,
  outlook: Outlook,
): Promise<WinningLine> {
  const { rule } = analyst;
  const named = (line: Point[], length?: number): WinningLine => ({
    line,
    win: nameWin(position, rule, line, length),
  });
  if (endingOf(position, rule, [move])) return named([move]);
  const start = [move, outlook.replies[0]];
  const next = start.reduce(afterMove, position);
  const rest = isFull(next) ? undefined : await solveWin(analyst, next, 'look');
  return rest ? named([...start, ...rest.line]) : named(pointsAlong(outlook), outlook.plies);
}

/** The short win that the side which is not to move would have after a pass. */
async function threatenedWin(
  analyst: Analyst,
  position: Position,
): Promise<WinningLine | undefined> {
  const found = await solveWin(analyst, afterMove(position, 'pass'), 'glance');
  return found && found.line.length <= LONGEST_THREAT ? found : undefined;
}

/** Says why a legal move, such as a hint, is worth playing. The most pressing purpose is named. */
export async function explainMove(
  engine: JudgingEngine,
  { move, ...query }: PositionQuery & { readonly move: Point },
  options: AnalystOptions = {},
): Promise<Purpose> {
  const [position, { rule }] = [checkQuery(query), query];
  checkMove(position, move);
  if (!isLegal(position, rule, move))
    throw new EngineError('bad-option', `${move} is not a legal stone.`);
  const analyst = new Analyst(engine, rule, options);
  const own = { colour: position.toMove, board: 'before', line: [] } as const;
  const theirs = { ...own, colour: opponentOf(position.toMove) };
  const outlook = await analyst.tryMove(position, move, analyst.nodesFor('study'));
  const after = afterMove(position, move);

  const blocked = threatBlockedBy(position, rule, move);
  const isForced = outlook.plies !== 1 && winningPoints(position, rule, theirs.colour).length > 0;
  if (outlook.winRate === 1 && !isForced) {
    const { line, win } = await winFrom(analyst, position, move, outlook);
    return { ...own, kind: 'wins', line, win };
  }
  // One end of an open four, or one of two fours, is no block.
  const leavesFive = winningPoints(after, rule, theirs.colour).length > 0;
  if (blocked && !leavesFive) return { ...theirs, kind: 'blocks', threat: blocked };
  if (outlook.winRate === 0) return { ...theirs, kind: 'holds-out' };
  if (isFull(after)) return { ...own, kind: 'builds' };

  const danger = await threatenedWin(analyst, position);
  const shown = danger && { ...theirs, line: danger.line, win: danger.win };
  if (shown && makesFour(position, rule, move)) {
    const threat = threatsAgainst(position, rule).at(0);
    return { ...shown, kind: 'defends-with-four', ...(threat && { threat }) };
  }
  if (shown && !(await solveWin(analyst, after, 'glance'))) return { ...shown, kind: 'stops-win' };

  const threat = threatsOf(after, rule, own.colour).find(({ stones }) => stones.includes(move));
  if (threat) return { ...own, board: 'after', kind: 'attacks', threat };
  const plan = await threatenedWin(analyst, after);
  if (plan)
    return { ...own, board: 'after', kind: 'threatens-win', line: plan.line, win: plan.win };
  const line = pointsAlong(outlook).slice(0, LIKELY_PLIES);
  return { ...own, line, kind: position.stones.size < OPENING_STONES ? 'opens' : 'builds' };
}
