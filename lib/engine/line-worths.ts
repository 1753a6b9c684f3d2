import { ROLES, type SetWeight } from './tensors.ts';

/** What one line through one empty cell adds, in logits, for the side to move. */
export interface LineWorth {
  /** To the value, if the line is the mover's, and if it is the enemy's. */
  readonly own: number;
  readonly enemy: number;
  /** To the policy, likewise. */
  readonly attack: number;
  readonly defence: number;
}

export const LINE_CLASSES = 14;
const POOLING = 8;

/** The role of the colour that a role plays against. */
const OPPOSITE = [0, 1, 3, 2, 4, 5];

function setClassRows(set: SetWeight, worthOf: (role: number, line: number) => LineWorth): void {
  for (let line = 0; line < LINE_CLASSES; line++) {
    const channels = [
      ROLES.map((role) => worthOf(role, line).own),
      ROLES.map((role) => -worthOf(OPPOSITE[role], line).enemy),
      ROLES.map((role) => worthOf(role, line).attack),
      ROLES.map((role) => worthOf(OPPOSITE[role], line).defence),
    ];
    for (let row = line * LINE_CLASSES; row < (line + 1) * LINE_CLASSES; row++) {
      channels.forEach((values, channel) => set('classes', row, channel, values));
    }
  }
}

/**
 * Makes the network a plain sum over the lines' classes. Four channels carry the four worths, and
 * two hidden units carry the value's positive and negative parts through the layers.
 */
export function setLineWorths(
  set: SetWeight,
  worthOf: (role: number, line: number) => LineWorth,
): void {
  setClassRows(set, worthOf);
  const [own, enemy, attack, defence] = [0, 3, 4, 7];
  for (const [unit, sign] of [1, -1].entries()) {
    set('hiddenLayer', 1 + own, unit, sign * POOLING);
    set('hiddenLayer', 1 + enemy, unit, -sign * POOLING);
    set('valueLayer', 1 + unit, unit, 1);
    set('outputLayer', 1 + unit, 0, sign);
  }
  set('policyLayer', 0, attack, 1);
  set('policyLayer', 0, defence, 1);
}
