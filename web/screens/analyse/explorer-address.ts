import { DEFAULT_SIZE } from '../../../lib/rules/position.ts';
import type { GamePath } from '../../base/routes/routes.ts';
import type { Study } from './study.svelte.ts';

/**
 * A walk through the explorer is not saved, so its address holds the moves, and a reload or the
 * Back button returns to them. Undefined for a board that came from elsewhere than the book or nothing.
 */
export function pathOfWalk(
  source: GamePath,
  { game, line, path }: Pick<Study, 'game' | 'line' | 'path'>,
): GamePath | undefined {
  const moves = line.flatMap(({ move }) => move ?? []);
  const isWalk = source.startsWith('book/') || (source === '' && moves.length > 0);
  const isPlain = !moves.includes('pass') && !line.some(({ notes }) => notes?.setUp);
  if (!isWalk || !isPlain || game.size !== DEFAULT_SIZE) return undefined;
  const place = path.length < line.length ? `@${path.length - 1}` : '';
  return `book/${game.rule}/${moves.join('')}${place}`;
}
