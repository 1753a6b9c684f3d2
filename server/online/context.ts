import type { RoomContext } from './hosted-room.ts';
import type { Rooms } from './rooms.ts';
import type { Roster } from './roster.ts';

/** What the challenges, the lobby and the timekeeper all work with. */
export interface Context extends RoomContext {
  readonly rooms: Rooms;
  readonly roster: Roster;
}
