import { rematchSettings } from '../../../lib/game/game.ts';
import { bySeat } from '../../../lib/game/seat.ts';
import type { LevelNumber } from '../../../lib/players/levels.ts';
import {
  outcomeOf,
  scoreAfter,
  standingOf,
  wasOnline,
  type PlayedGame,
} from '../../model/games/played-game.ts';
import { chooseOpponent } from '../../model/games/setup.ts';
import { opponentName } from '../../model/players/names.ts';
import { OUTCOMES } from '../../model/players/outcomes.ts';
import { levelAbove, nextLevel } from '../../model/players/rating.ts';
import type { Services } from '../../model/services.ts';
import { t } from '../../model/wording/game-messages.ts';
import type { Tool } from '../../parts/game/tools.ts';

type Dependencies = Pick<Services, 'store' | 'starter'>;

function playLevel(
  { store, starter }: Dependencies,
  record: PlayedGame,
  opponent: LevelNumber,
): void {
  const participants = bySeat((seat) => {
    const participant = record.participants[seat];
    return participant.kind === 'engine' ? { ...participant, opponent } : participant;
  });
  chooseOpponent(store, opponent);
  starter.start(record.game.settings, participants);
}

/** After a rated win the next step is up the ladder. After anything else it is a rematch. */
export function nextGames(uses: Dependencies, record: PlayedGame): Tool[] {
  if (!record.game.result || wasOnline(record)) return [];
  const rematch: Tool = {
    icon: 'turn',
    label: t.rematch,
    to: () =>
      uses.starter.start(rematchSettings(record.game), record.participants, scoreAfter(record)),
  };
  const outcome = outcomeOf(record);
  if (!outcome) return [rematch];

  const outcomes = uses.store.value(OUTCOMES).current;
  const isStepUp = outcome.points === 1 && standingOf(record) === 'rated';
  const level = isStepUp ? levelAbove(outcomes, outcome.opponent) : nextLevel(outcomes, outcome);
  if (!level || level === outcome.opponent) return [rematch];
  const label = (isStepUp ? t.next : t.playAgainst)(opponentName(level));
  const other: Tool = { icon: 'play', label, to: () => playLevel(uses, record, level) };
  return isStepUp ? [other, rematch] : [rematch, other];
}
