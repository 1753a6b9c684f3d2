import { colourOf } from '../../../lib/game/state.ts';
import { t as rules } from '../wording/messages.ts';
import { t } from './messages.ts';
import { standingOf, type PlayedGame } from './played-game.ts';
import { quitterOf } from './revision.ts';

/** What giving up this game would cost, as a sentence. */
export function describeStake(played: PlayedGame): string {
  const standing = standingOf(played);
  if (standing) return standing === 'practice' ? t.stake.practice : t.stake.rated;
  return t.stake.side(rules.colour[colourOf(played.game, quitterOf(played))]);
}
