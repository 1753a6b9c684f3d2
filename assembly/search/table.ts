import { hashHigh, hashLow, ply } from '../board/position';
import { currentOutlook, Outlook } from './outlook';
import { DRAW, isLoss, isProven, isWin, PLY } from './score';

export const enum Bound {
  None,
  Upper,
  Lower,
  Exact,
}

/** Threads share entries without locks. The check covers the data, so a torn entry is a miss. */
@unmanaged
class Entry {
  check: i32;
  scores: i32;
  facts: i32;
  doubts: i32;
}

const ENTRY_BYTES = 16;
const BUCKET_BYTES = 64;
const AGES = 16;
export const MAX_STORED_DEPTH = (1 << 15) - 1;

let tableStart: usize = 0;
let bucketMask = 0;
let age = 0;

/** The words of the entry that `probe` found. The functions below take them apart. */
export let foundScores = 0;
export let foundFacts = 0;
let foundDoubts = 0;

/** Uses the largest power of two that fits. */
export function placeTable(start: usize, bytes: i32): void {
  tableStart = start;
  bucketMask = (1 << (31 - clz(bytes / BUCKET_BYTES))) - 1;
}

export function clearTable(): void {
  memory.fill(tableStart, 0, (bucketMask + 1) * BUCKET_BYTES);
}

/** Entries from other searches are the first to be replaced. */
export function setSearchNumber(searchNumber: i32): void {
  age = searchNumber & (AGES - 1);
}

export function moveIn(facts: i32): i32 {
  return facts & 1023;
}

export function boundIn(facts: i32): Bound {
  return (facts >> 10) & 3;
}

/** Whether a win by fours was looked for in this position. */
export function foursTriedIn(facts: i32): bool {
  return ((facts >> 12) & 1) != 0;
}

function ageIn(facts: i32): i32 {
  return (facts >> 13) & (AGES - 1);
}

export function depthIn(facts: i32): i32 {
  return facts >>> 17;
}

export function recallOutlook(outlook: Outlook): void {
  outlook.evaluation = <i16>foundScores;
  outlook.hope = foundDoubts & 0xffff;
  outlook.fear = foundDoubts >> 16;
}

/** Wins are stored as seen from their own position, which another search may reach at any ply. */
function shiftWin(score: i32, plies: i32): i32 {
  if (isWin(score)) return score + plies;
  return isLoss(score) ? score - plies : score;
}

export function scoreIn(scores: i32): i32 {
  return shiftWin(scores >> 16, -ply);
}

export function boundOf(score: i32, alpha: i32, beta: i32): Bound {
  if (score >= beta) return Bound.Lower;
  return score > alpha ? Bound.Exact : Bound.Upper;
}

/** Whether a stored bound holds on the side of `limit` where its score lies. */
export function boundDecides(bound: Bound, score: i32, limit: i32): bool {
  return (bound & (score >= limit ? Bound.Lower : Bound.Upper)) != 0;
}

/** Whether a stored score is a win that is at least reached, or a loss that is at least suffered. */
export function isProof(facts: i32, score: i32): bool {
  return isProven(score) && boundDecides(boundIn(facts), score, DRAW);
}

function bucket(): usize {
  return tableStart + (hashLow & bucketMask) * BUCKET_BYTES;
}

/** Never zero, so that a blank entry matches no position. */
function signature(): i32 {
  return hashHigh | 1;
}

export function probe(): bool {
  const first = bucket();
  for (let at = first; at < first + BUCKET_BYTES; at += ENTRY_BYTES) {
    const entry = changetype<Entry>(at);
    const scores = entry.scores;
    const facts = entry.facts;
    const doubts = entry.doubts;
    if ((entry.check ^ scores ^ facts ^ doubts) != signature()) continue;
    foundScores = scores;
    foundFacts = facts;
    foundDoubts = doubts;
    return true;
  }
  return false;
}

function worthKeeping(entry: Entry): i32 {
  if (entry.check == 0) return i32.MIN_VALUE;
  return depthIn(entry.facts) - ((age - ageIn(entry.facts)) & (AGES - 1)) * 4 * PLY;
}

/** A search takes the first proof that it finds, which must not replace a shorter one. */
function knowsQuickerEnd(entry: Entry, score: i32): bool {
  const known = scoreIn(entry.scores);
  if (!isProof(entry.facts, known)) return false;
  return isWin(known) ? score < known : score > known;
}

/** Keeps the current position's outlook too. */
export function record(score: i32, bound: Bound, depth: i32, move: i32, foursTried: bool): void {
  const first = bucket();
  let slot = changetype<Entry>(first);
  for (let at = first; at < first + BUCKET_BYTES; at += ENTRY_BYTES) {
    const entry = changetype<Entry>(at);
    const known = entry.facts;
    if ((entry.check ^ entry.scores ^ known ^ entry.doubts) == signature()) {
      const addsLittle = bound != Bound.Exact && depth + 3 * PLY < depthIn(known);
      if (addsLittle && !isWin(abs(score)) && ageIn(known) == age) return;
      if (knowsQuickerEnd(entry, score)) return;
      if (!move) move = moveIn(known);
      slot = entry;
      break;
    }
    if (worthKeeping(entry) < worthKeeping(slot)) slot = entry;
  }
  const outlook = currentOutlook();
  const scores = (shiftWin(score, ply) << 16) | (outlook.evaluation & 0xffff);
  const doubts = outlook.hope | (outlook.fear << 16);
  const facts = move | (bound << 10) | (i32(foursTried) << 12) | (age << 13) | (depth << 17);
  slot.check = signature() ^ scores ^ facts ^ doubts;
  slot.scores = scores;
  slot.facts = facts;
  slot.doubts = doubts;
}
