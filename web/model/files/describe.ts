import type { GameInfo } from '../../../lib/records/tree.ts';
import { t as games } from '../games/messages.ts';
import { t as rules } from '../wording/messages.ts';

/** The players, or failing those the title. */
export function headingOf({ black, white, title }: GameInfo): string | undefined {
  return black || white ? games.versus(black ?? '?', white ?? '?') : title;
}

/** The result, and whatever is known of the occasion. */
export function detailsOf(info: GameInfo): string[] {
  const { winner, title, event, round, date } = info;
  const result = winner && (winner === 'draw' ? games.drawn : games.won(rules.colour[winner]));
  return [result, headingOf(info) !== title && title, event, round, date].flatMap(
    (part) => part || [],
  );
}
