import { fnv1a } from '../base/hash.ts';
import type { SolveMode } from '../engine/api.ts';
import { EngineError } from '../engine/error.ts';
import { checkQuery } from '../engine/validate.ts';
import { OPENING_RULES, type OpeningRule } from '../game/opening-rule.ts';
import type { PlayedFoul } from '../game/result.ts';
import { colourTakenAfter, offersNotedIn } from '../records/opening-notes.ts';
import type { GameTree, TreeNode } from '../records/tree.ts';
import { formatPosition } from '../rules/notation.ts';
import { opponentOf, type Colour } from '../rules/position.ts';
import { accuracyOf } from './accuracy.ts';
import type { JudgingEngine } from '../solver/repeatable-engine.ts';
import { Analyst, type AnalystOptions } from './analyst.ts';
import { deepen } from './deepen.ts';
import { explainHarm } from './explain.ts';
import { judgeAndExplain, judgeMove, type Judgement } from './judge-move.ts';
import { judgeBalance, judgeChoice, judgeOffered, leaveUnjudged } from './judge-opening.ts';
import { readOpening, type JudgedChoice } from './judge-opening.ts';
import { freshStarts, lineToReview, type Remark, type ReviewedLine } from './line.ts';
import { openingNamedBy, type OpeningPlan, type OpeningStone } from './opening-plan.ts';
import type { Reason } from './reason.ts';
import { Survey, type Comparison } from './survey.ts';
import { forcedFoul } from './threats.ts';
import { pointOfNoReturn, SLIM_CHANCE } from './verdict.ts';

export const REVIEW_VERSION = 1;

export interface JudgedMove extends Judgement {
  /** From 1, as the record counts. It is always one more than the move's index. */
  readonly number: number;
  /** The colour that its player ended with. Null for an opening stone if the record does not tell. */
  readonly player: Colour | null;
  /** The stone was placed under an opening rule. */
  readonly inOpening?: true;
  /** Only in progress reports: a longer search may still change all of this. */
  readonly provisional?: true;
}

/** Plain data, fit for JSON and for IndexedDB. */
export interface Review {
  readonly version: typeof REVIEW_VERSION;
  /** What `reviewKey` gives for the line that was reviewed. */
  readonly key: string;
  readonly moves: readonly JudgedMove[];
  readonly choices: readonly JudgedChoice[];
  /** The number of the loser's move after which there was no way back. */
  readonly decisive: number | null;
  /** What that move left the winner. */
  readonly reason?: Reason;
  /** The last four of the game, if Black could have blocked it only with a foul. */
  readonly forcedFoul?: PlayedFoul;
  /** The moves that let a win slip which the solver can prove. */
  readonly missedWins: readonly { readonly number: number; readonly mode: SolveMode }[];
  readonly accuracy: Readonly<Record<Colour, number | null>>;
  readonly remarks: readonly Remark[];
}

export interface LineChoice {
  /** The nodes of the line to review, from the root. By default it is the main line. */
  readonly path?: readonly TreeNode[];
  /** By default, the one that the record names. */
  readonly opening?: OpeningRule;
}

export interface ReviewOptions extends AnalystOptions, LineChoice {
  /**
   * Gets provisional verdicts, and the share of the work that is done. The moves are judged from the
   * last to the first, and those still to come are undefined.
   */
  readonly onProgress?: (moves: readonly (JudgedMove | undefined)[], share: number) => void;
}

function openingOf({ info }: GameTree, { opening }: LineChoice): OpeningRule {
  if (opening === undefined || OPENING_RULES.includes(opening))
    return opening ?? openingNamedBy(info.opening);
  throw new EngineError('bad-option', `opening must be one of ${OPENING_RULES.join(', ')}.`);
}

/** Changes with anything in the record that could change the review, so a stored one can be matched. */
export function reviewKey(game: GameTree, choice: LineChoice = {}): string {
  const line = lineToReview(game, choice.path);
  const { moves, positions, nodes, remarks, isMainLine } = line;
  const facts = JSON.stringify([
    [game.rule, game.size, openingOf(game, choice), isMainLine && game.info.winner],
    [1, ...freshStarts(line)].map((number) => formatPosition(positions[number - 1])),
    [moves, remarks, nodes.slice(0, 5).map(colourTakenAfter), offersNotedIn(nodes.slice(0, 5))],
  ]);
  return [facts, `${facts}.${facts}`].map((text) => fnv1a(text).toString(36)).join('-');
}

function numbered(judged: Judgement, index: number, stone: OpeningStone | undefined): JudgedMove {
  const player = stone ? stone.player : judged.colour;
  return { number: index + 1, ...judged, player, ...(stone && { inOpening: true }) };
}

function isOrdinary(stone: OpeningStone | undefined): boolean {
  return !stone || stone.role === 'ordinary';
}

function provisionally(
  comparisons: readonly Comparison[],
  { rule }: GameTree,
  { stones }: OpeningPlan,
): (JudgedMove | undefined)[] {
  return Array.from(comparisons, (comparison: Comparison | undefined, index) => {
    if (!comparison) return undefined;
    const stone = stones.at(index);
    const judged = isOrdinary(stone) ? judgeMove(comparison, rule) : leaveUnjudged(comparison);
    return { ...numbered(judged, index, stone), provisional: true };
  });
}

async function judgeAll(
  analyst: Analyst,
  survey: Survey,
  line: ReviewedLine,
  { stones, offers }: OpeningPlan,
): Promise<JudgedMove[]> {
  const moves: JudgedMove[] = [];
  for (const index of line.moves.keys()) {
    const stone = stones.at(index);
    const comparison = survey.comparisons()[index];
    let judged = leaveUnjudged(comparison);
    if (stone?.role === 'balance') judged = await judgeBalance(analyst, comparison, stone, offers);
    if (stone?.role === 'offered') judged = await judgeOffered(analyst, comparison, offers);
    if (isOrdinary(stone)) judged = await judgeAndExplain(analyst, comparison);
    if (judged.winRate === 1 && comparison.played.winRate < 1) survey.prove(index);
    moves.push(numbered(judged, index, stone));
  }
  return moves;
}

/** A five or a foul outranks the stated result. With neither, only a proof names a loser. */
function loserOf(
  { info }: GameTree,
  { isMainLine }: ReviewedLine,
  { position, played }: Comparison,
): Colour | undefined {
  const stated = isMainLine && played.plies !== 1 ? info.winner : undefined;
  if (stated) return stated === 'draw' ? undefined : opponentOf(stated);
  if (played.winRate === 0) return position.toMove;
  return played.winRate === 1 ? opponentOf(position.toMove) : undefined;
}

/** The index of the move that lost, or -1. Only the moves from `first` on lead to the result. */
function losingIndex(comparisons: readonly Comparison[], first: number, loser: Colour): number {
  const { position, played } = comparisons[comparisons.length - 1];
  const finalRate = position.toMove === loser ? played.winRate : 1 - played.winRate;
  const index = finalRate < SLIM_CHANCE ? pointOfNoReturn(comparisons, loser) : -1;
  return index >= first ? index : -1;
}

/** The move that lost is the one most worth a whole line, so the solver gets longer for it. */
async function withItsLoss(
  analyst: Analyst,
  move: JudgedMove,
  comparison: Comparison,
): Promise<{ move: JudgedMove; reason: Reason }> {
  const reason = await explainHarm(analyst, comparison, 'study');
  const keepsOwn = move.verdict === 'missed-win';
  return { move: { ...move, hasRescue: true, ...(!keepsOwn && { reason }) }, reason };
}

/** Judges each move of one line of a game, and finds the one that lost it. */
export async function reviewGame(
  engine: JudgingEngine,
  game: GameTree,
  options: ReviewOptions = {},
): Promise<Review> {
  const { rule } = game;
  const line = lineToReview(game, options.path);
  const { positions, remarks } = line;
  checkQuery({ position: positions[0], rule });
  const analyst = new Analyst(engine, rule, options);
  const plan = await readOpening(analyst, openingOf(game, options), line);
  const starts = freshStarts(line);
  const turns = line.moves.map((move, index) => ({
    position: positions[index],
    move,
    barred: plan.stones.at(index)?.barred ?? [],
    isFollowed: index + 1 < line.moves.length && !starts.includes(index + 2),
  }));
  const survey = new Survey(analyst, turns);
  const firstOrdinary = plan.stones.findLastIndex((stone) => !isOrdinary(stone)) + 1;
  await deepen(analyst, survey, {
    turns: turns.length,
    firstOrdinary,
    onStep: (share) => options.onProgress?.(provisionally(survey.comparisons(), game, plan), share),
  });

  const moves = await judgeAll(analyst, survey, line, plan);
  const choices = plan.stones.flatMap((stone, index) =>
    stone.role === 'balance' ? (judgeChoice(index + 1, stone, moves[index]) ?? []) : [],
  );
  const comparisons = survey.comparisons();
  const loser = moves.length > 0 && loserOf(game, line, comparisons[moves.length - 1]);
  const first = Math.max(firstOrdinary, (starts.at(-1) ?? 1) - 1);
  const lost = loser ? losingIndex(comparisons, first, loser) : -1;
  const loss = lost < 0 ? undefined : await withItsLoss(analyst, moves[lost], comparisons[lost]);
  if (loss) moves[lost] = loss.move;
  const foul = positions.slice(-3).find((position) => forcedFoul(position, rule));
  const decisions = [...moves, ...choices];
  return {
    version: REVIEW_VERSION,
    key: reviewKey(game, options),
    moves,
    choices,
    decisive: loss ? lost + 1 : null,
    ...(loss && { reason: loss.reason }),
    ...(foul && loser === 'black' && { forcedFoul: forcedFoul(foul, rule) }),
    missedWins: moves.flatMap(({ number, missed }) => (missed ? [{ number, mode: missed }] : [])),
    accuracy: { black: accuracyOf(decisions, 'black'), white: accuracyOf(decisions, 'white') },
    remarks,
  };
}
