// Decides which positions deserve the next searches. Scores are the engine's: 200 is about 73%.

import { bestFirst } from '../../lib/base/best-first.ts';
import { isProven } from '../../lib/engine/lines.ts';
import type { Analyst } from './analyst.ts';
import { frameDepth, frameLayer, isNearStone } from './frame.ts';
import { type Entry, scoreOfMoveTo } from './tree.ts';

/** Taraguchi asks for ten fifth moves, and a player wants to know the next few as well. */
const FIFTH_MOVES_IN_USE = 12;
/** The interest of a fifth move that is far behind those, and of a fourth move far from the stones. */
const SPARE_FIFTH_MOVE = 0.04;
const DISTANT_FOURTH_MOVE = 0.25;

/** Between these scores a fifth move may be won, level or lost, and only search can tell. */
const DOUBTFUL = { least: -140, most: 110 };

/** About how far a score may yet move: 130 after a glance, and 55 after a million nodes. */
function errorOf({ nodes }: Entry): number {
  return 380 * nodes ** -0.14;
}

/** From 1 at no distance down towards 0. */
function closeness(distance: number, spread: number): number {
  return Math.exp(-0.5 * (Math.max(0, distance) / spread) ** 2);
}

type Note = (entry: Entry, interest: number) => void;

/** The best play from an opening gives it its verdict, and is what the engine will follow. */
function noteBestLines(entry: Entry, depth: number, weight: number, note: Note, lost = 0): void {
  if (entry.line.length === depth) return note(entry, weight * closeness(lost, errorOf(entry)));
  for (const { entry: next } of entry.branches) {
    noteBestLines(next, depth, weight, note, lost + entry.score - scoreOfMoveTo(next));
  }
}

function noteFifthMoves({ branches }: Entry, weight: number, note: Note): void {
  const scores = branches.map(({ entry }) => scoreOfMoveTo(entry)).sort((a, b) => b - a);
  const lastInUse = scores[Math.min(FIFTH_MOVES_IN_USE, scores.length) - 1];
  for (const { entry } of branches) {
    const [score, error] = [scoreOfMoveTo(entry), errorOf(entry)];
    const use = Math.max(SPARE_FIFTH_MOVE, closeness(lastInUse - score, error));
    const doubt = closeness(Math.max(DOUBTFUL.least - score, score - DOUBTFUL.most), error + 50);
    note(entry, weight * use * doubt);
  }
}

/** The frame's last positions and the Swap2 openings, by how much a search there is worth. */
export function subjectsByInterest(analyst: Analyst): Entry[] {
  const { rule, tree } = analyst;
  const interests = new Map<Entry, number>();
  const note: Note = (entry, interest) => {
    if (isProven(entry.score)) return;
    interests.set(entry, Math.max(interest, interests.get(entry) ?? 0));
  };
  for (const opening of frameLayer(analyst, 3)) {
    noteBestLines(opening, frameDepth(rule), rule === 'renju' ? 1.5 : 0.5, note);
    if (rule !== 'renju') continue;
    for (const { cell, entry } of opening.branches) {
      noteFifthMoves(entry, isNearStone(opening.line, cell) ? 1 : DISTANT_FOURTH_MOVE, note);
    }
  }
  for (const root of tree.roots) {
    if (root.line.length > 0) note(root, closeness(Math.abs(root.score), errorOf(root) / 2));
  }
  // Nodes go by the square of the interest, or the thousands of minor positions would take most.
  return bestFirst(
    [...interests.keys()],
    (entry) => (interests.get(entry) ?? 0) ** 2 / entry.nodes,
  );
}
