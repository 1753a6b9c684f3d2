import { untrack } from 'svelte';
import type { Position } from '../../../lib/rules/position.ts';
import { PLAYED_GAMES } from '../../model/games/game-store.ts';
import { isHelpedBy, type PlayedGame } from '../../model/games/played-game.ts';
import { revised, saveRevision, uncountedGames } from '../../model/games/revision.ts';
import { useServices } from '../../model/services.ts';

/**
 * For a screen on which the engine judges positions. A rated game that stands in one of them, in
 * this tab or another, has had help. Call it while the component starts.
 */
export function countAsHelp(positions: () => readonly Position[]): void {
  const { store } = useServices();
  let games = $state.raw<PlayedGame[]>([]);
  $effect(() => {
    store.changesTo(PLAYED_GAMES);
    let isCurrent = true;
    void uncountedGames(store).then((found) => isCurrent && (games = found));
    return () => (isCurrent = false);
  });
  $effect(() => {
    const played = games.find((each) => positions().some((shown) => isHelpedBy(each, shown)));
    if (played) untrack(() => void saveRevision(store, revised(played, { helped: true })));
  });
}
