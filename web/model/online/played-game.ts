import { bySeat, type Seat } from '../../../lib/game/seat.ts';
import type { Room } from '../../../lib/online/room.ts';
import { newPlayedGame, playedGameId, type PlayedGame } from '../games/played-game.ts';
import type { Participant } from '../players/participant.ts';

/** An online game as the app's screens and its library know games. A spectator has no seat. */
export function playedGameOf(
  id: string,
  { players, game, startedAt, earlierScore }: Room,
  own: Seat | undefined,
): PlayedGame {
  const participants = bySeat((seat): Participant => ({
    kind: 'person',
    name: players[seat].name,
    remote: seat !== own,
  }));
  const played = newPlayedGame(game, participants, earlierScore, startedAt);
  return { ...played, id: playedGameId(Math.round(startedAt), id), counted: true };
}
