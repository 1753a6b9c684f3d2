import { threatAt } from '../board/board';
import { toMove } from '../board/position';
import { Threat } from '../board/threat';
import { BIT } from '../evaluation/units';
import { currentOutlook } from './outlook';
import * as tuned from './parameters';
import { PLY } from './score';

/** What is known about a node, as bits. It decides how hard the node's moves are cut. */
export const enum Trait {
  /** The window is open, so the exact score matters. */
  Principal = 1,
  /** The parent expects this node to beat beta. */
  ExpectsCut = 2,
  /** The evaluation is better than it was two plies ago. */
  Improving = 4,
  /** The opponent threatens an unstoppable four. */
  Defending = 8,
  /** Every move so far loses by force. */
  Losing = 16,
}

/** The base 2 logarithm in 16ths, straight between powers of two. */
function log2Sixteenths(value: i32): i32 {
  const topBit = 31 - clz(value);
  return topBit * 16 + (((value << 4) >> topBit) & 15);
}

/** A lead this large rarely melts in the depth that is left, unless there is a threat to meet. */
export function isFutile(lead: i32, depth: i32, traits: i32): bool {
  if (traits & (Trait.Principal | Trait.Defending)) return false;
  let margin = tuned.futilityMargin + (tuned.futilityMarginPerPly * depth) / PLY;
  if (traits & Trait.Improving) margin -= tuned.futilityImproving;
  return lead >= 0 && (lead * 128) / (tuned.futilityFear + currentOutlook().fear) >= margin;
}

/** So far behind and so near the leaves, only a win by fours would change the result. */
export function isHopeless(deficit: i32, depth: i32, traits: i32): bool {
  if (traits & Trait.Principal) return false;
  const margin = tuned.razorMargin + (tuned.razorMarginPerPly * depth) / PLY;
  return deficit >= 0 && (deficit * 256) / (tuned.razorHope + currentOutlook().hope) >= margin;
}

/** Whether a leaf is so near to beta, for how much is in doubt, that it deserves one more move. */
export function isUnsettled(lead: i32): bool {
  const outlook = currentOutlook();
  const doubt = lead >= 0 ? outlook.fear - tuned.settledFear : outlook.hope - tuned.settledHope;
  return abs(lead) * 64 < doubt * tuned.unsettledReach;
}

/** A sharp position gets more depth, and a calm one less. */
export function depthForDoubt(depth: i32): i32 {
  const doubt = min(tuned.sharpestDoubt, currentOutlook().hope + currentOutlook().fear);
  return max(1, depth + ((doubt - tuned.usualDoubt) * tuned.depthPerDoubt) / 256);
}

/** A forced defence gets some depth back. A four only puts the defence off, and gets none. */
export function depthAfter(cell: i32, depth: i32, traits: i32): i32 {
  if (!(traits & Trait.Defending)) return depth - PLY;
  const isDelay = threatAt(cell, toMove) >= Threat.Four;
  return depth - PLY + min(PLY, tuned.defenceExtension) - (isDelay ? tuned.delayReduction : 0);
}

/**
 * Moves arrive best first, so a late or surprising one rarely matters near the leaves. The caller
 * must keep looking while every move so far loses: the only defence may be ranked last, and
 * skipping it would announce a loss that does not exist.
 */
export function isTooLate(tried: i32, surprise: i32, depth: i32, traits: i32): bool {
  const slack = traits & Trait.Principal ? depth + PLY : depth;
  if (surprise > tuned.surpriseLimit + (tuned.surpriseLimitPerPly * slack) / PLY) return true;
  const perPly = tuned.moveLimitPerPly + (tuned.moveLimitPerSquaredPly * slack) / PLY;
  return tried * 16 >= tuned.moveLimit + (perPly * slack) / PLY;
}

/** The depth that a move after the first loses, until it turns out to beat alpha. */
export function reductionFor(tried: i32, surprise: i32, depth: i32, traits: i32): i32 {
  const logs = log2Sixteenths(max(1, depth / PLY)) * log2Sixteenths(tried + 1);
  let reduction = (logs * tuned.reductionPerLogs) / 256 - tuned.reductionRelief;
  reduction += (min(surprise, 16 * BIT) * tuned.reductionPerBit) / BIT;
  if (traits & Trait.ExpectsCut) reduction += tuned.cutNodeReduction;
  if (traits & Trait.Principal) reduction -= tuned.principalRelief;
  if (traits & Trait.Defending) reduction -= tuned.defenceRelief;
  if (traits & Trait.Losing) reduction -= tuned.losingRelief;
  if (!(traits & Trait.Improving)) reduction += tuned.worseningReduction;
  return max(0, reduction);
}
