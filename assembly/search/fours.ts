import { liftStone, putStone, stackedStones, threatAt } from '../board/board';
import { isFoul } from '../board/foul';
import { directionBetween, NO_CELL, opponent, stepsBetween } from '../board/grid';
import { MAX_PLY } from '../board/ply';
import { Threat } from '../board/threat';
import { canMake, firstCell, nextCell } from '../board/threat-sets';
import { addDefencesToFour } from '../moves/defences';
import { newMoveList } from '../moves/move-list';
import { countNode, stopped } from './budget';
import { maxFours } from './parameters';
import { pliesToStaticWin } from './static-win';

/**
 * The search for a win by continuous fours (VCF) at the leaves. What it finds is a proof, but it
 * skips unpromising fours, so finding nothing proves nothing. Results are plies to the five, or 0.
 */

/** The first move of the win that `pliesToWinByFours` found. */
export let winningFour = NO_CELL;

function playFour(attacker: i32, four: i32, foursPlayed: i32): i32 {
  if (isFoul(four, attacker)) return 0;
  const defender = opponent(attacker);
  countNode();
  putStone(four, attacker);
  const blocks = newMoveList(stackedStones);
  addDefencesToFour(blocks, attacker);
  let slowest = 1;
  for (let index = 0; index < blocks.length && slowest; index++) {
    const block = blocks.cellAt(index);
    if (isFoul(block, defender)) continue;
    countNode();
    putStone(block, defender);
    const plies = continueAttack(attacker, four, foursPlayed + 1);
    liftStone();
    slowest = plies ? max(slowest, plies) : 0;
  }
  liftStone();
  if (!slowest) return 0;
  winningFour = four;
  return slowest + 2;
}

/** A four that the previous one did not help to make could as well have been played first. */
export function followsFrom(previous: i32, cell: i32): bool {
  const direction = directionBetween(previous, cell);
  return direction >= 0 && abs(stepsBetween(previous, cell, direction)) <= 4;
}

/** Only fours that also build a three, since no other leads straight to another four. */
function tryFours(attacker: i32, previous: i32, foursPlayed: i32): i32 {
  for (let threat = Threat.FourThree; threat >= Threat.FourAndClosedThree; threat--) {
    for (let cell = firstCell(attacker, threat); cell; cell = nextCell(attacker, threat, cell)) {
      if (previous && threat != Threat.FourThree && !followsFrom(previous, cell)) continue;
      const plies = playFour(attacker, cell, foursPlayed);
      if (plies) return plies;
    }
  }
  return 0;
}

function hasRoomFor(foursPlayed: i32): bool {
  return foursPlayed < maxFours && stackedStones + 2 < MAX_PLY && !stopped;
}

function continueAttack(attacker: i32, previous: i32, foursPlayed: i32): i32 {
  const defender = opponent(attacker);
  if (canMake(defender, Threat.Five)) {
    // The block made a four. The attack goes on only if blocking that makes a four in turn.
    const five = firstCell(defender, Threat.Five);
    if (nextCell(defender, Threat.Five, five) || threatAt(five, attacker) < Threat.Four) return 0;
    return hasRoomFor(foursPlayed) ? playFour(attacker, five, foursPlayed) : 0;
  }
  const plies = pliesToStaticWin(attacker);
  return plies || !hasRoomFor(foursPlayed) ? plies : tryFours(attacker, previous, foursPlayed);
}

/** For a position with no four on the board and no static win. */
export function pliesToWinByFours(attacker: i32): i32 {
  return hasRoomFor(0) ? tryFours(attacker, NO_CELL, 0) : 0;
}
