import type { Limits } from '../../lib/online/limits.ts';
import type { LobbyStore } from '../store/lobby-store.ts';
import type { Post } from './post.ts';
import type { Rooms } from './rooms.ts';
import type { Roster } from './roster.ts';

/** What the challenges, the lobby and the timekeeper all work with. */
export interface Parts {
  readonly store: LobbyStore;
  readonly rooms: Rooms;
  readonly roster: Roster;
  readonly post: Post;
  readonly limits: Limits;
}
