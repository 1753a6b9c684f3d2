import { bySeat, type Seat } from '../../../lib/game/seat.ts';
import type { Room } from '../../../lib/online/room.ts';
import { recordId, type PlayedGame } from '../games/played-game.ts';
import type { Participant } from '../players/participant.ts';

/** An online game as the app's screens and its library know games. A spectator has no seat. */
export function recordOf(
  id: string,
  { players, game, startedAt, earlierScore }: Room,
  own: Seat | undefined,
): PlayedGame {
  const participants = bySeat((seat): Participant => ({
    kind: 'person',
    name: players[seat].name,
    remote: seat !== own,
  }));
  return {
    id: recordId(Math.round(startedAt), id),
    revision: 0,
    startedAt,
    participants,
    earlierScore,
    helped: false,
    counted: true,
    game,
  };
}
