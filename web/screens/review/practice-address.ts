import type { Colour } from '../../../lib/rules/position.ts';
import { addressOf, type Address, type GamePath } from '../../base/routes/routes.ts';

/** How far "Learn from your mistakes" has come. The address holds it, so that a reload goes on. */
export interface PracticePlace {
  readonly colour: Colour;
  /** How many of the side's errors are behind. */
  readonly done: number;
  readonly found: number;
}

/** `game` is what follows `#/review/` in the address of the review itself. */
export function addressInReview(game: string, place?: PracticePlace): Address {
  if (!place) return addressOf('review', game as GamePath);
  return addressOf('review', `learn/${place.colour}/${place.found}-of-${place.done}/${game}`);
}

export function parseReviewArgument(argument: string): { game: string; place?: PracticePlace } {
  const [, colour, found, done, game] =
    /^learn\/(black|white)\/(\d+)-of-(\d+)\/(.*)$/s.exec(argument) ?? [];
  if (!colour) return { game: argument };
  return { game, place: { colour: colour as Colour, done: Number(done), found: Number(found) } };
}
