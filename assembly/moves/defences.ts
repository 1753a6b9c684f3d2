import { classesWithStone, lineClassAt } from '../board/board';
import { isEmpty } from '../board/empty-cells';
import { mayBeFoul } from '../board/foul';
import { directionBetween, DIRECTIONS, opponent, stepAlong, stepsBetween } from '../board/grid';
import { LineClass } from '../board/line-class';
import { REACH } from '../board/line-key';
import { isCaro } from '../board/rule';
import { Threat, threatFor, threatsOfClasses } from '../board/threat';
import { firstCell, nextCell } from '../board/threat-sets';
import { MoveList } from './move-list';

/** Whether a defending stone on `defence` leaves the attacker less than `threat` on `target`. */
function spoils(defence: i32, target: i32, attacker: i32, threat: Threat): bool {
  if (defence == target) return true;
  const direction = directionBetween(target, defence);
  if (direction < 0) return false;
  const steps = stepsBetween(target, defence, direction);
  if (abs(steps) > REACH) return false;
  const classes = classesWithStone(target, direction, steps, opponent(attacker));
  return threatFor(threatsOfClasses(classes), attacker) < threat;
}

/**
 * Skips to a cell that is certainly legal. A distant white stone can turn a suspected foul into a
 * real one, so the defences to such a cell are not confined to its lines.
 */
function certainTarget(attacker: i32, threat: Threat, from: i32): i32 {
  while (from && mayBeFoul(from, attacker)) from = nextCell(attacker, threat, from);
  return from;
}

function firstTarget(attacker: i32, threat: Threat): i32 {
  return certainTarget(attacker, threat, firstCell(attacker, threat));
}

function spoilsAll(defence: i32, attacker: i32, threat: Threat): bool {
  let target = firstTarget(attacker, threat);
  while (target && spoils(defence, target, attacker, threat)) {
    target = certainTarget(attacker, threat, nextCell(attacker, threat, target));
  }
  return !target;
}

/** Adds the cells that take every such threat away. They all lie on the lines of the first. */
function addSpoilers(list: MoveList, attacker: i32, threat: Threat): void {
  const target = firstTarget(attacker, threat);
  if (spoilsAll(target, attacker, threat)) list.add(target);
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (lineClassAt(target, direction, attacker) < LineClass.ClosedFour) continue;
    const step = stepAlong(direction);
    for (let steps = -REACH; steps <= REACH; steps++) {
      const defence = target + steps * step;
      if (steps != 0 && isEmpty(defence) && spoilsAll(defence, attacker, threat)) list.add(defence);
    }
  }
}

/** Whether the attacker has an open three, or another way to a four that cannot be stopped. */
export function threatensUnstoppableFour(attacker: i32): bool {
  return firstTarget(attacker, Threat.UnstoppableFour) != 0;
}

export function addDefencesToThree(list: MoveList, attacker: i32): void {
  addSpoilers(list, attacker, Threat.UnstoppableFour);
}

/** Adds the cells that stop the attacker's five. Only in caro can there be more than one. */
export function addDefencesToFour(list: MoveList, attacker: i32): void {
  if (isCaro()) {
    addSpoilers(list, attacker, Threat.Five);
    return;
  }
  const five = firstCell(attacker, Threat.Five);
  if (!nextCell(attacker, Threat.Five, five)) list.add(five);
}
