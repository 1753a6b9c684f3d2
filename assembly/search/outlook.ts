import { within } from '../arithmetic';
import { MAX_PLY } from '../board/ply';
import { ply } from '../board/position';
import { Output } from '../evaluation/design';
import { evaluate, lastOutput } from '../evaluation/evaluate';
import { local } from '../memory';
import { corrected } from './correction';
import { grandparentWeight, parentWeight } from './parameters';

/** What is expected of a position before it is searched, for its mover. */
@unmanaged
export class Outlook {
  /** The network's own score, and how far above and below that a search may well end. */
  evaluation: i32;
  hope: i32;
  fear: i32;
  /** The evaluation, improved by what the search knows. */
  guess: i32;
}

const LEAST_DOUBT = 25;
const MOST_DOUBT = 600;

/** A move that changes the score by more than this has shown the earlier score to be wrong. */
const MOST_PULL = 300;

/** Two places come before the root's, so that every position has a grandparent. */
const OUTLOOKS = memory.data(offsetof<Outlook>() * (MAX_PLY + 3), 16);

function outlookAt(at: i32): Outlook {
  return changetype<Outlook>(local(OUTLOOKS + (at + 2) * offsetof<Outlook>()));
}

export function currentOutlook(): Outlook {
  return outlookAt(ply);
}

function doubtIn(output: Output): i32 {
  return max(LEAST_DOUBT, min(MOST_DOUBT, lastOutput(output)));
}

export function askNetwork(outlook: Outlook): void {
  outlook.evaluation = evaluate();
  outlook.hope = doubtIn(Output.Hope);
  outlook.fear = doubtIn(Output.Fear);
}

function pulled(guess: i32, towards: i32, weight: i32): i32 {
  return guess + (within(towards - guess, MOST_PULL) * weight) / 256;
}

/** The network errs differently from one move to the next, so a blend along the line errs less. */
export function makeGuess(outlook: Outlook): void {
  const guess = pulled(corrected(outlook.evaluation), outlookAt(ply - 2).guess, grandparentWeight);
  outlook.guess = pulled(guess, -outlookAt(ply - 1).guess, parentWeight);
}

export function isImproving(): bool {
  return currentOutlook().evaluation > outlookAt(ply - 2).evaluation;
}

/** For a position with a four to block, which the network cannot judge. */
export function inheritOutlook(): void {
  currentOutlook().evaluation = outlookAt(ply - 2).evaluation;
  currentOutlook().guess = -outlookAt(ply - 1).guess;
}

export function setRootOutlook(evaluation: i32): void {
  for (let at = -2; at <= 0; at++) {
    outlookAt(at).evaluation = outlookAt(at).guess = at & 1 ? -evaluation : evaluation;
  }
}
