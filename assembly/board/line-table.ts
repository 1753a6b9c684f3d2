import { LocalArray, RULE_TABLES, SharedArray } from '../memory';
import { BLACK, WHITE } from './grid';
import { classifyLine, forgetLineClasses, LineClass } from './line-class';
import {
  armOf,
  hasNoStones,
  LINE_KEYS,
  lineKey,
  pairIndex,
  SHAPES,
  shortSideFor,
  SIDES,
} from './line-key';

/** All that the evaluation tells apart about a line: its shape and its class for each colour. */
@unmanaged
export class Pattern {
  blackShape: u16;
  whiteShape: u16;
  classes: u8;
  isBare: bool;
  /** The previous pattern of the same shape, or 0. */
  sibling: u16;

  shapeFor(colour: i32): i32 {
    return colour == BLACK ? this.blackShape : this.whiteShape;
  }
}

/** Standard has the most: 10,048. */
export const MAX_PATTERNS = 10 << 10;

/** For each line key: its pattern's number above a byte that holds both colours' classes. */
const entries = changetype<SharedArray<i32>>(RULE_TABLES);
const PATTERNS: usize = RULE_TABLES + LINE_KEYS * 4;
const PATTERN_BYTES = 8;
export const LINE_TABLE_END: usize = PATTERNS + MAX_PATTERNS * PATTERN_BYTES;

const arms = changetype<LocalArray<u8>>(memory.data(2 * SIDES));
const shortSides = changetype<LocalArray<u8>>(memory.data(2 * SIDES));
const lastPatternOfShape = changetype<LocalArray<u16>>(memory.data(2 * SHAPES));

/** Patterns are numbered from 1 to this. */
export let patternCount = 0;

export function patternAt(index: i32): Pattern {
  return changetype<Pattern>(PATTERNS + index * PATTERN_BYTES);
}

export function patternOfKey(key: i32): i32 {
  return entries[key] >> 8;
}

/**
 * Black's line class in the low four bits and White's in the next four. Those below a closed three
 * make no threat and read as dead, so that the board need not follow their changes.
 */
export function classesOfKey(key: i32): i32 {
  return entries[key] & 0xff;
}

export function classFor(classes: i32, colour: i32): LineClass {
  return (classes >> (colour << 2)) & 15;
}

/** Tells every class apart. */
export function exactClassOfKey(key: i32, colour: i32): LineClass {
  return classFor(patternAt(patternOfKey(key)).classes, colour);
}

function threatening(line: LineClass): LineClass {
  return line >= LineClass.ClosedThree || line == LineClass.Overline ? line : LineClass.Dead;
}

function findPattern(before: i32, after: i32, classes: i32): i32 {
  const blackShape = pairIndex(shortSides[before], shortSides[after]);
  for (let index = lastPatternOfShape[blackShape]; index; index = patternAt(index).sibling) {
    if (<i32>patternAt(index).classes == classes) return index;
  }
  const pattern = patternAt(++patternCount);
  assert(patternCount < MAX_PATTERNS);
  pattern.blackShape = <u16>blackShape;
  pattern.whiteShape = <u16>pairIndex(shortSides[SIDES + before], shortSides[SIDES + after]);
  pattern.classes = <u8>classes;
  pattern.isBare = hasNoStones(shortSides[before]) && hasNoStones(shortSides[after]);
  pattern.sibling = <u16>lastPatternOfShape[blackShape];
  lastPatternOfShape[blackShape] = patternCount;
  return patternCount;
}

export function buildLineTable(): void {
  forgetLineClasses();
  lastPatternOfShape.clear(SHAPES);
  patternCount = 0;
  for (let colour = BLACK; colour <= WHITE; colour++) {
    for (let side = 0; side < SIDES; side++) {
      arms[colour * SIDES + side] = armOf(side, colour);
      shortSides[colour * SIDES + side] = shortSideFor(side, colour);
    }
  }
  for (let before = 0; before < SIDES; before++) {
    for (let after = 0; after <= before; after++) {
      const black = classifyLine(BLACK, arms[before], arms[after]);
      const white = classifyLine(WHITE, arms[SIDES + before], arms[SIDES + after]);
      const pattern = findPattern(before, after, black | (white << 4));
      const entry = (pattern << 8) | threatening(black) | (threatening(white) << 4);
      entries[lineKey(before, after)] = entry;
      entries[lineKey(after, before)] = entry;
    }
  }
}
