import { LocalArray } from '../memory';
import { hasFouls, isCaro, overlineWins } from './rule';

/** What a stone on an empty cell would make along one line. */
export const enum LineClass {
  Dead,
  /** A foul. Where an overline is legal but does not win, the line is dead. */
  Overline,
  ClosedOne,
  OpenOne,
  ClosedTwo,
  OpenTwo,
  /** An open two with three or more ways to become an open three. */
  WideTwo,
  ClosedThree,
  OpenThree,
  /** An open three with two ways to become an open four. */
  WideThree,
  ClosedFour,
  /** A four that no single stone can stop. */
  OpenFour,
  /** A foul: two fours on this one line. */
  DoubleFour,
  Five,
}

export const LINE_CLASSES = 14;

/**
 * An arm is one side of a line as one colour sees it: a bit for each own stone from the centre
 * outwards, then a marker bit where an enemy stone, the wall or the fifth cell ends the view.
 */
export const ENDS_AT_ENEMY = 64;
const ARMS = 128;
const ARM_STONES = ENDS_AT_ENEMY - 1;

/** The class of each pair of arms plus one, or 0 while unknown. */
const known = changetype<LocalArray<u8>>(memory.data(2 * ARMS * ARMS));

export function forgetLineClasses(): void {
  known.clear(2 * ARMS * ARMS);
}

function armLength(arm: i32): i32 {
  return 31 - clz(arm & ARM_STONES);
}

function unbrokenStones(arm: i32): i32 {
  return min(ctz(~arm), armLength(arm));
}

function isBlocked(arm: i32): bool {
  return (arm & ENDS_AT_ENEMY) != 0 && unbrokenStones(arm) == armLength(arm);
}

function withEnemyAt(arm: i32, index: i32): i32 {
  return (arm & ((1 << index) - 1)) | (1 << index) | ENDS_AT_ENEMY;
}

/** How many own stones on `arm` would lift the line to a class from `least` to `most`. */
function waysOnArm(colour: i32, arm: i32, other: i32, least: LineClass, most: LineClass): i32 {
  let ways = 0;
  for (let index = 0; index < min(armLength(arm), 4); index++) {
    if (arm & (1 << index)) continue;
    const made = classifyLine(colour, arm | (1 << index), other);
    if (made >= least && made <= most) ways++;
  }
  return ways;
}

function waysToMake(colour: i32, left: i32, right: i32, least: LineClass, most: LineClass): i32 {
  return waysOnArm(colour, left, right, least, most) + waysOnArm(colour, right, left, least, most);
}

/** In caro one stone can spoil two fives: it takes the point of one and the end of the other. */
function canBeStoppedOnArm(colour: i32, arm: i32, other: i32): bool {
  for (let index = 0; index < armLength(arm); index++) {
    if (arm & (1 << index)) continue;
    const stopped = withEnemyAt(arm, index);
    if (waysToMake(colour, stopped, other, LineClass.Five, LineClass.Five) == 0) return true;
  }
  return false;
}

function classifyTwoWayFour(colour: i32, left: i32, right: i32, run: i32): LineClass {
  if (hasFouls(colour) && run < 4) return LineClass.DoubleFour;
  const stoppable =
    isCaro() && (canBeStoppedOnArm(colour, left, right) || canBeStoppedOnArm(colour, right, left));
  return stoppable ? LineClass.ClosedFour : LineClass.OpenFour;
}

/** Each class below a five is defined by the best thing that one more stone makes. */
function deriveClass(colour: i32, left: i32, right: i32): LineClass {
  const run = unbrokenStones(left) + 1 + unbrokenStones(right);
  if (run > 5 && overlineWins(colour)) return LineClass.Five;
  if (run > 5) return hasFouls(colour) ? LineClass.Overline : LineClass.Dead;
  if (run == 5) {
    return isCaro() && isBlocked(left) && isBlocked(right) ? LineClass.Dead : LineClass.Five;
  }

  const fives = waysToMake(colour, left, right, LineClass.Five, LineClass.Five);
  if (fives > 1) return classifyTwoWayFour(colour, left, right, run);
  if (fives == 1) return LineClass.ClosedFour;

  const openFours = waysToMake(colour, left, right, LineClass.OpenFour, LineClass.OpenFour);
  if (openFours > 0) return openFours > 1 ? LineClass.WideThree : LineClass.OpenThree;
  if (waysToMake(colour, left, right, LineClass.ClosedFour, LineClass.ClosedFour)) {
    return LineClass.ClosedThree;
  }

  const openThrees = waysToMake(colour, left, right, LineClass.OpenThree, LineClass.WideThree);
  if (openThrees > 0) return openThrees > 2 ? LineClass.WideTwo : LineClass.OpenTwo;
  if (waysToMake(colour, left, right, LineClass.ClosedThree, LineClass.ClosedThree)) {
    return LineClass.ClosedTwo;
  }

  if (waysToMake(colour, left, right, LineClass.OpenTwo, LineClass.WideTwo)) {
    return LineClass.OpenOne;
  }
  const closedTwos = waysToMake(colour, left, right, LineClass.ClosedTwo, LineClass.ClosedTwo);
  return closedTwos > 0 ? LineClass.ClosedOne : LineClass.Dead;
}

/** What `colour` makes under the selected rule with a stone between two arms. */
export function classifyLine(colour: i32, left: i32, right: i32): LineClass {
  const index = (colour * ARMS + left) * ARMS + right;
  if (known[index] == 0) known[index] = deriveClass(colour, left, right) + 1;
  return known[index] - 1;
}

export function isOpenThree(line: LineClass): bool {
  return line == LineClass.OpenThree || line == LineClass.WideThree;
}
