import type { GameInfo, GameTree } from '../../../lib/records/tree.ts';
import { t as games } from '../games/messages.ts';
import { t as rules } from '../wording/messages.ts';
import { t } from './messages.ts';

/** The players, or failing those the title. */
export function headingOf({ black, white, title }: GameInfo): string | undefined {
  return black || white ? games.versus(black || '?', white || '?') : title;
}

export function titleOfChapter(info: GameInfo, index: number): string {
  return info.title || headingOf(info) || t.chapter(index + 1);
}

/** A study of one chapter need have no name of its own. */
export function titleOfStudy([{ info }, ...others]: readonly GameTree[]): string | undefined {
  return info.study || (others.length === 0 ? info.title || headingOf(info) : undefined);
}

/** The result, and whatever is known of the occasion. */
export function detailsOf(info: GameInfo): string[] {
  const { winner, title, event, round, date } = info;
  const result = winner && (winner === 'draw' ? games.drawn : games.won(rules.colour[winner]));
  return [result, headingOf(info) !== title && title, event, round, date].flatMap(
    (part) => part || [],
  );
}
