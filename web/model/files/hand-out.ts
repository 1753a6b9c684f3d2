import { filledIn, type GameInfo, type GameTree } from '../../../lib/records/tree.ts';

// A lesson is a study's own SGF with one more property, so that it opens as a lesson from a file too.

export function isForPupil({ audience }: GameInfo): boolean {
  return audience === 'pupil';
}

export function forPupil(chapters: readonly GameTree[]): GameTree[] {
  return chapters.map((game) => ({ ...game, info: { ...game.info, audience: 'pupil' } }));
}

/** A lesson that is opened on the analysis board is a study again. */
export function forCoach(game: GameTree): GameTree {
  return { ...game, info: filledIn({ ...game.info, audience: undefined }) };
}
