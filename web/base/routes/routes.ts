import type { Lesson } from '../../../lib/review/reason.ts';
import type { Rule } from '../../../lib/rules/rule.ts';

/** Names a game to analyse or review. The empty path is an empty board. */
export type GamePath =
  | ''
  | `${'game' | 'study' | 'link'}/${string}`
  | `file/${string}/${number}`
  | `book/${Rule}/${string}`
  | `position/${Rule}/${number}/${string}`;

/** Names all the games of a stored file or a link. `/N` after it names one of them. */
export type StudyPath = `${'study' | 'link'}/${string}`;

/** Every screen, and what may follow its name in an address. */
interface Arguments {
  home: [];
  ladder: [];
  new: [mode?: 'engine' | 'people' | 'watch'];
  play: [id: string];
  games: [];
  file: [id: string];
  online: [room?: string];
  /** After `reviewed/`, the game's stored review is added to it. */
  analyse: [game?: GamePath | `${'' | 'reviewed/'}${GamePath}@${string}`];
  review: [game: GamePath | `${GamePath}@${string}` | `learn/${string}`];
  lesson: [study: StudyPath];
  sheet: [study: StudyPath];
  openings: [rule?: Rule];
  progress: [];
  puzzles: [id?: string];
  learn: [lesson?: Lesson | `${Lesson}/${number}`];
  guide: [chapter?: string];
  benchmark: [];
}

export type Screen = keyof Arguments;
export type Address = `#/${string}`;

/** An address as it was found. A person may have typed it, so each part can be any text. */
export interface Route {
  readonly screen: Screen | (string & {});
  readonly argument: string;
}

/** The only way to write an address: `addressOf('play', id)` is `#/play/ID`. */
export function addressOf<To extends Screen>(screen: To, ...[argument]: Arguments[To]): Address {
  return `#/${screen === 'home' ? '' : screen}${argument ? `/${argument}` : ''}`;
}

export function parseAddress(hash: string): Route {
  const [screen, ...rest] = hash.replace(/^#\/?/, '').split('/');
  return { screen: screen || 'home', argument: rest.join('/') };
}
