import * as v from 'valibot';
import { SAVE_VERSION, saveGame } from '../../../lib/game/save.ts';
import { versionOf, type Kind } from '../../base/storage/kind.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import { playedGameSchema, type PlayedGame } from './played-game.ts';

function continues({ game }: PlayedGame, earlier: PlayedGame): boolean {
  const { log } = earlier.game;
  return JSON.stringify(game.log.slice(0, log.length)) === JSON.stringify(log);
}

export const PLAYED_GAMES: Kind<PlayedGame> = {
  name: 'games',
  schema: v.pipe(
    playedGameSchema,
    // The first release let a finished game be undone and played on under the same id.
    v.transform((played) =>
      played.counted && !played.game.result
        ? { ...played, counted: false, practice: true }
        : played,
    ),
  ),
  encode: (played) => ({ ...played, game: saveGame(played.game) }),
  isWork: ({ game }) => game.result !== undefined,
  revisionOf: ({ revision }) => revision,
  holdsNewer: (record) => 'game' in record && versionOf(record.game) > SAVE_VERSION,
  merge(kept, restored) {
    if (continues(kept, restored)) return kept;
    if (!continues(restored, kept)) return 'both';
    const revision = Math.max(kept.revision + 1, restored.revision);
    return { ...restored, revision, helped: restored.helped || (kept.helped && !restored.counted) };
  },
};

/** The newest games that can be read and that match, newest first. */
export async function listGames(
  store: Store,
  limit: number,
  matches: (played: PlayedGame) => boolean,
): Promise<PlayedGame[]> {
  const found: PlayedGame[] = [];
  for (const id of (await store.ids(PLAYED_GAMES)).reverse()) {
    if (found.length === limit) break;
    const played = await store.get(PLAYED_GAMES, id);
    if (played && matches(played)) found.push(played);
  }
  return found;
}
