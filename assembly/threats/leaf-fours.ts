import { liftStone, putStone, stackedStones, threatAt } from '../board/board';
import { isFoul, mayBeFoul } from '../board/foul';
import { directionBetween, NO_CELL, opponent, stepsBetween } from '../board/grid';
import { LineClass } from '../board/line-class';
import { exactClassOfKey } from '../board/line-table';
import { keyAt } from '../board/lines';
import { MAX_PLY } from '../board/ply';
import { hasFouls } from '../board/rule';
import { Threat } from '../board/threat';
import { canMake, firstCell, nextCell } from '../board/threat-sets';
import { addDefencesToFour } from '../moves/defences';
import { newMoveList } from '../moves/move-list';
import { countNode, stopped } from '../budget';
import { pliesToStaticWin } from './static-win';

/**
 * The search for a win by continuous fours (VCF) at the leaves. What it finds is a proof, but it
 * skips unpromising fours, so finding nothing proves nothing. Results are plies to the five, or 0.
 */

/** The first move of the win that `pliesToWinByFours` found. */
export let winningFour = NO_CELL;

function playFour(attacker: i32, four: i32, foursLeft: i32): i32 {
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
    const plies = continueAttack(attacker, four, foursLeft - 1);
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

/**
 * A four that builds no three matters only for the sake of a second cell: its own block, if that is
 * a foul, or another four, to which it adds a three.
 */
function leadsOn(attacker: i32, four: i32, mayFeed: bool): bool {
  for (let threat = Threat.Four; threat <= Threat.FourThree; threat++) {
    for (
      let other = firstCell(attacker, threat);
      other;
      other = nextCell(attacker, threat, other)
    ) {
      if (other == four || !followsFrom(four, other)) continue;
      const line = exactClassOfKey(keyAt(four, directionBetween(four, other)), attacker);
      if (line == LineClass.ClosedFour) {
        if (mayBeFoul(other, opponent(attacker))) return true;
      } else if (mayFeed && line >= LineClass.ClosedTwo) {
        return true;
      }
    }
  }
  return false;
}

function isPromising(attacker: i32, four: i32, threat: Threat, previous: i32): bool {
  if (threat == Threat.FourThree) return true;
  const follows = !previous || followsFrom(previous, four);
  if (threat == Threat.FourAndClosedThree && follows) return true;
  return (follows || hasFouls(opponent(attacker))) && leadsOn(attacker, four, follows);
}

function tryFours(attacker: i32, previous: i32, foursLeft: i32): i32 {
  for (let threat = Threat.FourThree; threat >= Threat.Four; threat--) {
    for (let cell = firstCell(attacker, threat); cell; cell = nextCell(attacker, threat, cell)) {
      if (!isPromising(attacker, cell, threat, previous)) continue;
      const plies = playFour(attacker, cell, foursLeft);
      if (plies) return plies;
    }
  }
  return 0;
}

function hasRoomFor(foursLeft: i32): bool {
  return foursLeft > 0 && stackedStones + 2 < MAX_PLY && !stopped;
}

function continueAttack(attacker: i32, previous: i32, foursLeft: i32): i32 {
  const defender = opponent(attacker);
  if (canMake(defender, Threat.Five)) {
    // The block made a four. The attack goes on only if blocking that makes a four in turn.
    const five = firstCell(defender, Threat.Five);
    if (nextCell(defender, Threat.Five, five) || threatAt(five, attacker) < Threat.Four) return 0;
    return hasRoomFor(foursLeft) ? playFour(attacker, five, foursLeft) : 0;
  }
  const plies = pliesToStaticWin(attacker);
  return plies || !hasRoomFor(foursLeft) ? plies : tryFours(attacker, previous, foursLeft);
}

/** For a position with no four on the board and no static win. */
export function pliesToWinByFours(attacker: i32, mostFours: i32): i32 {
  return hasRoomFor(mostFours) ? tryFours(attacker, NO_CELL, mostFours) : 0;
}
