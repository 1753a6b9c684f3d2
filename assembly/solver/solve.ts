import { MAX_POINTS } from '../board/grid';
import { toMove } from '../board/position';
import { Threat } from '../board/threat';
import { canMake } from '../board/threat-sets';
import { spentNodes, stopped } from '../budget';
import { takeHintsFrom } from '../proof/attacks';
import { ANY_LENGTH, pliesOfFours } from '../proof/goal';
import {
  ANY_NODES,
  hasSpent,
  prove,
  provenPlies,
  resetProver,
  Result,
  wasCutShort,
} from '../proof/proof-search';
import { findsQuickWin, findsWin, foursInLine, ranOutOfTries, shortenWin } from '../threats/fours';
import { Care, publishMainLine } from './main-line';
import { publishLineOfSearch, winningMoveOfSearch } from './playing-search';
import { draftFive, draftFours, publishDraft } from './solution';

const FIRST_ROUND_NODES = 1024;
const LONGEST_ROUND_NODES = 1 << 22;

/** The length of the solution, or 0 while there is none. */
let shortest = 0;

/** No win is this short, and none by likely attacks alone is this short. */
let safeFor = 0;
let likelySafeFor = 0;

/** Whether a proof had no line to show, as when it runs too deep or Black has no move left. */
let isStuck = false;

/** Whether the playing search has shown the way, which may well lead through an unlikely attack. */
let isGuided = false;

/** Whether the playing search's win stands as the solution, for want of one by threats alone. */
let hasLineOfSearch = false;

/** The longest win that would still be news. */
function longestWanted(): i32 {
  return shortest ? shortest - 2 : ANY_LENGTH;
}

/** Whether there is no shorter win to find, or without a solution no win at all. */
function isExhausted(): bool {
  return safeFor >= longestWanted();
}

/** Whether only unlikely attacks are left to try. Ruling those out takes far longer. */
export function haveLikelyAttacksFailed(): bool {
  return likelySafeFor >= longestWanted();
}

export function solutionResult(): Result {
  if (shortest) return Result.Win;
  if (isExhausted() && !wasCutShort) return Result.None;
  return hasLineOfSearch ? Result.Win : Result.Unknown;
}

/** The length of the win by threats, or 0 while there is none. */
export function solutionPlies(): i32 {
  return shortest;
}

export function isSolutionShortest(): bool {
  return isExhausted() && !wasCutShort;
}

function publishFours(): void {
  shortest = pliesOfFours();
  draftFours(0);
  publishDraft();
}

/** Makes a five or a win by fours the solution, if there is one. */
function beginWithFours(tries: i32): void {
  resetProver();
  isStuck = isGuided = hasLineOfSearch = false;
  shortest = 0;
  safeFor = likelySafeFor = 1;
  if (canMake(toMove, Threat.Five)) {
    shortest = 1;
    draftFive(0, toMove);
    publishDraft();
  } else if (findsQuickWin(toMove) || findsWin(toMove, MAX_POINTS, tries)) {
    shortenWin(toMove);
    publishFours();
  }
}

/** VCF, for the side to move. A win is shortened with about `shorteningNodes` more. */
export function solveByFours(shorteningNodes: i32): void {
  beginWithFours(i32.MAX_VALUE);
  if (!shortest && !stopped && !ranOutOfTries()) safeFor = ANY_LENGTH;
  const firstNode = spentNodes();
  while (shortest && !isExhausted()) {
    // A try is a four and its block.
    const tries = (shorteningNodes - (spentNodes() - firstNode)) / 2;
    if (findsWin(toMove, foursInLine() - 1, tries)) publishFours();
    else if (stopped || ranOutOfTries()) return;
    else safeFor = shortest - 2;
  }
}

function publish(limit: i32, care: Care): void {
  const plies = publishMainLine(limit, care);
  if (plies) shortest = plies;
  else isStuck = true;
}

/** The first line is written in haste, so that a proof is not lost to the limits. */
function publishFirst(provenLength: i32): void {
  const plies = publishMainLine(ANY_LENGTH, Care.Hasty);
  if (plies) shortest = max(plies, provenLength);
  else isStuck = true;
}

/** Gives one question some nodes, and notes its answer. */
function ask(limit: i32, thorough: bool, nodes: i32): Result {
  const result = prove(limit, thorough, nodes);
  if (result == Result.Win) {
    if (shortest) publish(provenPlies, Care.Longest);
    else publishFirst(provenPlies);
  } else if (result == Result.None) {
    likelySafeFor = max(likelySafeFor, limit);
    if (thorough) safeFor = max(safeFor, limit);
  }
  return result;
}

/** Asks for any win that would be news: by likely attacks, and once those have failed by all. */
function dive(nodes: i32): void {
  const thorough = haveLikelyAttacksFailed() || (isGuided && !shortest);
  if (!isExhausted()) ask(longestWanted(), thorough, nodes);
}

/** Rules out one length after another, from the shortest up. The likely attacks go ahead. */
function climb(thorough: bool, nodes: i32): void {
  const firstNode = spentNodes();
  for (let left = nodes; left > 0; left = nodes - (spentNodes() - firstNode)) {
    const limit = (thorough ? safeFor : likelySafeFor) + 2;
    if (limit > longestWanted() || (thorough && limit > likelySafeFor)) return;
    if (ask(limit, thorough, left) != Result.None) return;
  }
}

let roundNodes = 0;

/** Rounds grow, since each turn begins by finding its way back to where the last one ended. */
function nextRound(): i32 {
  roundNodes = min(roundNodes + roundNodes / 2, LONGEST_ROUND_NODES);
  return roundNodes;
}

/**
 * VCT, for the side to move. A win by fours is the cheapest to prove, so it is tried first.
 * `seeksOn` and `shortenSolution` go on from here.
 */
export function beginSolvingByThreats(triesForFours: i32): void {
  beginWithFours(triesForFours);
  roundNodes = FIRST_ROUND_NODES;
}

function canGoOn(): bool {
  return !isExhausted() && !isStuck && !stopped;
}

function isUndecided(): bool {
  return !shortest && canGoOn();
}

/**
 * Looks for a first win with about this many nodes, and returns whether more could still decide.
 * A dive can lose itself in long lines beside a short win, and a climb never reaches a long win,
 * so they take turns.
 */
export function seeksOn(nodes: i32): bool {
  const firstNode = spentNodes();
  while (isUndecided() && !hasSpent(nodes, firstNode)) {
    const round = min(nextRound(), nodes);
    climb(false, round / 4);
    if (isUndecided()) dive(round);
    if (isUndecided()) climb(true, round / 16);
  }
  return isUndecided();
}

/**
 * For when the playing search has just proven a win here. It may need a quiet move, so the search
 * for one by threats goes on, and tries its moves first.
 */
export function followSearch(): void {
  hasLineOfSearch = publishLineOfSearch();
  isGuided = true;
  takeHintsFrom(winningMoveOfSearch);
}

/** Spends about this many nodes on a shorter win, and on showing that there is none. */
export function shortenSolution(nodes: i32): void {
  if (shortest <= 1) return;
  const firstNode = spentNodes();
  publish(shortest, Care.Longest);
  roundNodes = FIRST_ROUND_NODES;
  while (canGoOn() && !hasSpent(nodes, firstNode)) {
    const left = nodes == ANY_NODES ? nodes : nodes - (spentNodes() - firstNode);
    const round = min(nextRound(), left / 2 + 1);
    climb(false, round / 2);
    dive(round);
    climb(true, round / 2);
  }
  if (isSolutionShortest()) publish(shortest, Care.Exact);
}
