import { SharedArray } from '../memory';
import { BLACK, DIRECTIONS, WHITE } from './grid';
import { isOpenThree, LINE_CLASSES, LineClass } from './line-class';
import { LINE_TABLE_END } from './line-table';
import { hasFouls } from './rule';

/** What a stone on an empty cell would make, over its four lines together. */
export const enum Threat {
  None,
  DoubleThree,
  Four,
  FourAndClosedThree,
  FourThree,
  /** An open four or a double four. */
  UnstoppableFour,
  Five,
}

/** Rounded up to a power of two. */
export const THREATS = 8;
const THREAT_MASK = THREATS - 1;

/** Set beside a threat of Black's in renju when the cell needs the exact test for a foul. */
export const MAYBE_FOUL = 8;

/** A cell's code is its four line classes for one colour, four bits each, in no fixed order. */
const CODES = 1 << 16;

const threatsByCode = changetype<SharedArray<u8>>(LINE_TABLE_END);
export const THREAT_TABLE_END: usize = LINE_TABLE_END + 2 * CODES;

/** `classes` holds a byte for each direction, as the line table gives it. */
function codeFor(classes: i32, colour: i32): i32 {
  const own = (classes >> (colour << 2)) & 0x0f0f0f0f;
  return (own | (own >> 12)) & 0xffff;
}

function lineOfCode(code: i32, index: i32): LineClass {
  return (code >> (index << 2)) & 15;
}

function isValidCode(code: i32): bool {
  for (let index = 0; index < DIRECTIONS; index++) {
    if (lineOfCode(code, index) >= LINE_CLASSES) return false;
  }
  return true;
}

/** Black's threat and foul flag in the low four bits, and White's threat in the next four. */
export function threatsOfClasses(classes: i32): i32 {
  const black = threatsByCode[codeFor(classes, BLACK)];
  return black | (threatsByCode[CODES + codeFor(classes, WHITE)] << 4);
}

export function threatFor(threats: i32, colour: i32): Threat {
  return (threats >> (colour << 2)) & THREAT_MASK;
}

function fourSupportedBy(support: LineClass): Threat {
  if (support >= LineClass.OpenThree) return Threat.FourThree;
  return support == LineClass.ClosedThree ? Threat.FourAndClosedThree : Threat.Four;
}

function deriveThreat(code: i32, colour: i32): i32 {
  let best = LineClass.Dead;
  let second = LineClass.Dead;
  let threes = 0;
  let hasOverline = false;
  for (let index = 0; index < DIRECTIONS; index++) {
    const line = lineOfCode(code, index);
    second = max(second, min(best, line));
    best = max(best, line);
    if (isOpenThree(line)) threes++;
    if (line == LineClass.Overline) hasOverline = true;
  }
  if (best == LineClass.Five) return Threat.Five;
  if (hasOverline) return Threat.None | MAYBE_FOUL;

  const isDoubleFour = best == LineClass.DoubleFour || second >= LineClass.ClosedFour;
  // Still listed as a four: one white stone can turn it into a legal one.
  if (isDoubleFour && hasFouls(colour)) return Threat.Four | MAYBE_FOUL;

  const flag = threes > 1 && hasFouls(colour) ? MAYBE_FOUL : 0;
  if (isDoubleFour || best == LineClass.OpenFour) return Threat.UnstoppableFour | flag;
  if (best == LineClass.ClosedFour) return fourSupportedBy(second) | flag;
  return threes > 1 && !flag ? Threat.DoubleThree : Threat.None | flag;
}

export function buildThreatTable(): void {
  for (let code = 0; code < CODES; code++) {
    if (!isValidCode(code)) continue;
    threatsByCode[code] = deriveThreat(code, BLACK);
    threatsByCode[CODES + code] = deriveThreat(code, WHITE);
  }
}
