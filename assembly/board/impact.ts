import { LocalArray, RULE_TABLES, RULE_TABLES_BYTES, SharedArray } from '../memory';
import { BLACK, opponent, WHITE } from './grid';
import { ENDS_AT_ENEMY } from './line-class';
import { armOf, LINE_KEYS, lineKey, REACH, SIDES } from './line-key';
import { isCaro, fifthCellMatters } from './rule';
import { THREAT_TABLE_END } from './threat';

/**
 * Which cells of a line a new stone can give a three or better, or take one from. Such a class
 * depends only on the runs of five cells that hold two stones of one colour and none of the other,
 * and on the cells at their ends. Most of a stone's neighbours lie in none that it touches.
 */
const impacts = changetype<SharedArray<u16>>(THREAT_TABLE_END);
if (THREAT_TABLE_END + 4 * LINE_KEYS > RULE_TABLES + RULE_TABLES_BYTES) {
  ERROR('The tables of a rule outgrow their region.');
}

/** For each colour and side: its arm, without the mark for an enemy at the end. */
const arms = changetype<LocalArray<u8>>(memory.data(2 * SIDES));

/** A bit for each cell from five before the stone to five after it, by the key of its own cell. */
export function impactOf(key: i32, colour: i32): i32 {
  return impacts[2 * key + colour];
}

/** How many stones lie in the first cells of an arm. Far below zero if it is shorter than that. */
function stonesWithin(arm: i32, cells: i32): i32 {
  return arm >> cells ? popcnt(arm & ((1 << cells) - 1)) : -REACH;
}

/** The runs through the centre, and with `withEnds` beside it, that hold enough of one colour. */
function runsHolding(least: i32, before: i32, after: i32, withEnds: bool): i32 {
  let cells = 0;
  for (let back = 0; back < REACH; back++) {
    const stones = stonesWithin(before, back) + stonesWithin(after, REACH - 1 - back);
    if (stones >= least) cells |= 0b11111 << (REACH - back);
  }
  if (withEnds && stonesWithin(before, REACH) >= 2) cells |= 0b11111;
  if (withEnds && stonesWithin(after, REACH) >= 2) cells |= 0b11111 << (REACH + 1);
  return cells;
}

export function buildImpactTable(): void {
  for (let side = 0; side < 2 * SIDES; side++) {
    arms[side] = armOf(side % SIDES, side / SIDES) & ~ENDS_AT_ENEMY;
  }
  for (let colour = BLACK; colour <= WHITE; colour++) {
    const own = colour * SIDES;
    const enemy = opponent(colour) * SIDES;
    for (let before = 0; before < SIDES; before++) {
      for (let after = 0; after < SIDES; after++) {
        impacts[2 * lineKey(before, after) + colour] =
          runsHolding(1, arms[own + before], arms[own + after], fifthCellMatters()) |
          runsHolding(2, arms[enemy + before], arms[enemy + after], isCaro());
      }
    }
  }
}
