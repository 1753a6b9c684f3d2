import type { OpeningRule } from '../game/opening-rule.ts';
import { withDefaults } from '../game/settings.ts';
import { startingState } from '../game/state.ts';
import { blackRate, type Searcher } from '../players/opening/estimate.ts';
import { balancingStone } from '../players/opening/stones.ts';
import { afterMove, opponentOf, type Colour, type Position } from '../rules/position.ts';
import type { Analyst, Effort } from './analyst.ts';
import type { Judgement } from './judge-move.ts';
import type { ReviewedLine } from './line.ts';
import { hidesSwap2Choice, planOpening } from './opening-plan.ts';
import type { OpeningPlan, OpeningStone } from './opening-plan.ts';
import { rounded, unproven } from './outlook.ts';
import type { Comparison } from './survey.ts';
import { costOf, verdictOfFall, type Verdict } from './verdict.ts';

/** A choice of colour under a swap rule. */
export interface JudgedChoice {
  /** The number of the stone that it followed. */
  readonly after: number;
  /** `two-more` is Swap2's third way, which leaves the choice to the opponent. */
  readonly taken: Colour | 'two-more';
  /** The colour that its player ended with, if the record tells. */
  readonly player: Colour | null;
  readonly best: Colour;
  /** The chooser's expected result with what was taken, and with the better colour. */
  readonly winRate: number;
  readonly bestWinRate: number;
  readonly cost: number;
  readonly verdict: Verdict;
}

const EVEN = 0.5;

function searcherOf(analyst: Analyst, effort: Effort): Searcher {
  return {
    engine: analyst.engine,
    rule: analyst.rule,
    limits: { nodes: analyst.nodesFor(effort) },
  };
}

/** Turns Black's rate into this colour's, and back. */
function rateFor(colour: Colour, rate: number): number {
  return colour === 'black' ? rate : rounded(1 - rate);
}

/** The opponent takes the better colour, and leaves the placer the worse. */
function worthToPlacer(rate: number): number {
  return Math.min(rate, 1 - rate);
}

function isAboutEven(rate: number): boolean {
  return ['good', 'inaccuracy'].includes(verdictOfFall(EVEN, worthToPlacer(rate)));
}

/** A record that hides Swap2's choice is read as five stones if those five are about even. */
export async function readOpening(
  analyst: Analyst,
  opening: OpeningRule,
  line: ReviewedLine,
): Promise<OpeningPlan> {
  if (!hidesSwap2Choice(opening, line)) return planOpening(opening, line);
  const { winRate } = await analyst.tryMove(
    line.positions[4],
    line.moves[4],
    analyst.nodesFor('look'),
  );
  return planOpening(opening, line, isAboutEven(winRate));
}

export function leaveUnjudged({ position, played }: Comparison): Judgement {
  const { move, winRate } = played;
  const rates = { winRate, bestWinRate: winRate, cost: 0 };
  return { point: move, colour: position.toMove, verdict: 'opening', best: move, ...rates };
}

/** The last stone before a choice of colour, against the one that would have left it hardest. */
export async function judgeBalance(
  analyst: Analyst,
  comparison: Comparison,
  { stages, isOwnPosition }: OpeningStone,
  offers: number,
): Promise<Judgement> {
  const { position, played } = comparison;
  const { size, toMove: colour } = position;
  const rateAt = async (after: Position): Promise<number> =>
    rateFor(colour, unproven(await blackRate(searcherOf(analyst, 'study'), after, offers)));
  const winRate = offers > 1 ? await rateAt(afterMove(position, played.move)) : played.winRate;
  const fair: Judgement = {
    ...leaveUnjudged(comparison),
    ...{ verdict: 'good', winRate, bestWinRate: winRate },
  };
  if (verdictOfFall(EVEN, worthToPlacer(winRate)) === 'good') return fair;

  const start = startingState(withDefaults({ size, rule: analyst.rule }), position);
  const state = { ...start, stages, declared: offers };
  const best = await balancingStone(searcherOf(analyst, 'glance'), state, 0);
  const bestWinRate = await rateAt(afterMove(position, best));
  const [reached, to] = [bestWinRate, winRate].map(worthToPlacer);
  // Where no last stone could even the game, the placer's earlier ones are at fault, and are judged here.
  const isPastMending = isOwnPosition && !isAboutEven(bestWinRate);
  const from = isPastMending ? EVEN : reached;
  const verdict = verdictOfFall(from, to);
  const hasBetter = best !== played.move && verdictOfFall(reached, to) !== 'good';
  if (verdict === 'good' || !(hasBetter || isPastMending)) return fair;
  const favoured = rateFor(colour, winRate) > EVEN ? 'black' : 'white';
  const reason = { kind: 'unbalanced', colour: favoured, board: 'after', line: [] } as const;
  const better = hasBetter && { best, bestWinRate };
  return { ...fair, verdict, ...better, cost: costOf(verdict, from - to), reason };
}

/** White keeps the worst of the offers, so it is held only to the worst of the best offers. */
export async function judgeOffered(
  analyst: Analyst,
  comparison: Comparison,
  offers: number,
): Promise<Judgement> {
  const { position, played, best } = comparison;
  const fair = { ...leaveUnjudged(comparison), verdict: 'good' } as const;
  const bestWinRate = unproven(await blackRate(searcherOf(analyst, 'study'), position, offers));
  const verdict = verdictOfFall(bestWinRate, played.winRate);
  if (verdict === 'good' || best.move === played.move) return fair;
  const reason = { kind: 'weak-opening', colour: 'white', board: 'after', line: [] } as const;
  const cost = costOf(verdict, bestWinRate - played.winRate);
  return { ...fair, verdict, best: best.move, bestWinRate, cost, reason };
}

/** The choice that followed a stone which was judged by balance. */
export function judgeChoice(
  after: number,
  { taken, player: placer }: OpeningStone,
  stone: Judgement,
): JudgedChoice | undefined {
  if (!taken) return undefined;
  const blacks = rateFor(stone.colour, stone.winRate);
  const best = blacks > EVEN ? 'black' : 'white';
  const bestWinRate = rateFor(best, blacks);
  // Two more stones give an even game at best, since the opponent then chooses.
  const winRate = taken === 'two-more' ? EVEN : rateFor(taken, blacks);
  const verdict = taken === best ? 'best' : verdictOfFall(bestWinRate, winRate);
  const player = placer && opponentOf(placer);
  const cost = costOf(verdict, bestWinRate - winRate);
  return { after, taken, player, best, winRate, bestWinRate, cost, verdict };
}
