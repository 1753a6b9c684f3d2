import { liftStone, putStone, stackedStones } from '../board/board';
import { isFoul } from '../board/foul';
import { MAX_POINTS, NO_CELL, opponent } from '../board/grid';
import { MAX_PLY } from '../board/ply';
import { hashHigh, hashLow, stoneHashHigh, stoneHashLow } from '../board/position';
import { hasFouls, isCaro } from '../board/rule';
import { Threat } from '../board/threat';
import { canMake, canMakeAnyFour, firstCell, nextCell } from '../board/threat-sets';
import { LocalArray } from '../memory';
import { addDefencesToFour } from '../moves/defences';
import { newMoveList } from '../moves/move-list';
import { countNode, stopped } from '../budget';
import { followsFrom } from './leaf-fours';
import { claimEntry, findEntry } from './proof-table';

/**
 * Wins by continuous fours (VCF), depth first. The attacker need not be the side to move, which is
 * how a threat is recognised, but must not be able to make five at once.
 */

const ANY_NUMBER = i32.MAX_VALUE;
const QUICK_TRIES = 60;

/** Sets dead ends apart from the proof search's entries, and from the other colour's. */
const DEAD_END_KEY = 0x51ed270b;

/** The fours and blocks of the last win found. It ends with the four that has no legal block. */
export const foursLine = changetype<LocalArray<u16>>(memory.data(2 * MAX_POINTS));
export let foursLineLength = 0;

let attacker = 0;
let firstStone = 0;
let triesLeft = 0;
let triesAllFours = false;

/** The attacker's four is on the board. Whether the attack goes on to win after this block. */
function beatsBlock(four: i32, block: i32, foursLeft: i32, low: i32, high: i32): bool {
  if (foursLeft == 0) return false;
  const defender = opponent(attacker);
  countNode();
  putStone(block, defender);
  const wins = attack(
    four,
    foursLeft,
    low ^ stoneHashLow(four, attacker) ^ stoneHashLow(block, defender),
    high ^ stoneHashHigh(four, attacker) ^ stoneHashHigh(block, defender),
  );
  liftStone();
  if (wins) foursLine[stackedStones - firstStone] = block;
  return wins;
}

function beatsEveryBlock(four: i32, foursLeft: i32, low: i32, high: i32): bool {
  const defender = opponent(attacker);
  if (canMake(defender, Threat.Five)) return false;
  // The line may run deeper than there are lists, so the blocks are copied out of the last one.
  const blocks = newMoveList(MAX_PLY);
  addDefencesToFour(blocks, attacker);
  const block = blocks.cellAt(0);
  // Only caro has a second block: the open end of a five whose other end is closed.
  const secondBlock = blocks.length > 1 ? blocks.cellAt(1) : NO_CELL;
  if (blocks.length == 0 || isFoul(block, defender)) {
    foursLineLength = stackedStones - firstStone;
    return true;
  }
  if (secondBlock && !beatsBlock(four, secondBlock, foursLeft, low, high)) return false;
  return beatsBlock(four, block, foursLeft, low, high);
}

function winsWith(four: i32, foursLeft: i32, low: i32, high: i32): bool {
  if (isFoul(four, attacker)) return false;
  triesLeft--;
  countNode();
  putStone(four, attacker);
  const wins = beatsEveryBlock(four, foursLeft - 1, low, high);
  liftStone();
  if (wins) foursLine[stackedStones - firstStone] = four;
  return wins;
}

/** How many fours the line that starts with this one may have. 0 skips it. */
function foursAllowed(cell: i32, threat: Threat, previous: i32, foursLeft: i32): i32 {
  const counterFive = firstCell(opponent(attacker), Threat.Five);
  if (counterFive) return cell == counterFive || isCaro() ? foursLeft : 0;
  if (triesAllFours || threat >= Threat.FourThree) return foursLeft;
  const follows = !previous || followsFrom(previous, cell);
  if (follows && threat == Threat.FourAndClosedThree) return foursLeft;
  // A four that builds nothing can still win on the spot, if its block is a foul.
  return hasFouls(opponent(attacker)) ? 1 : 0;
}

function tryFours(previous: i32, foursLeft: i32, low: i32, high: i32): bool {
  for (let threat = Threat.UnstoppableFour; threat >= Threat.Four; threat--) {
    for (let cell = firstCell(attacker, threat); cell; cell = nextCell(attacker, threat, cell)) {
      if (triesLeft <= 0 || stopped) return false;
      const allowed = foursAllowed(cell, threat, previous, foursLeft);
      if (allowed && winsWith(cell, allowed, low, high)) return true;
    }
  }
  return false;
}

/** Independent fours can be played in any order, so trying them all needs a memory of dead ends. */
function attack(previous: i32, foursLeft: i32, low: i32, high: i32): bool {
  if (!canMakeAnyFour(attacker)) return false;
  if (!triesAllFours) return tryFours(previous, foursLeft, low, high);
  const known = findEntry(low, high);
  if (known && known.success >= foursLeft) return false;
  const triesBefore = triesLeft;
  if (tryFours(previous, foursLeft, low, high)) return true;
  if (triesLeft > 0 && !stopped) claimEntry(low, high, triesBefore - triesLeft).success = foursLeft;
  return false;
}

function search(colour: i32, allFours: bool, mostFours: i32, mostTries: i32): bool {
  attacker = colour;
  triesAllFours = allFours;
  firstStone = stackedStones;
  triesLeft = mostTries;
  return attack(NO_CELL, mostFours, hashLow, hashHigh ^ (DEAD_END_KEY << colour));
}

/** Tries only the promising fours, briefly. Finding nothing proves nothing. */
export function findsQuickWin(colour: i32): bool {
  return search(colour, false, MAX_POINTS, QUICK_TRIES);
}

/** Tries every four. Finding nothing is a proof, unless `ranOutOfTries` or the search stopped. */
export function findsWin(colour: i32, mostFours: i32 = MAX_POINTS, tries: i32 = ANY_NUMBER): bool {
  return search(colour, true, mostFours, tries);
}

export function ranOutOfTries(): bool {
  return triesLeft <= 0;
}
