import type { Server } from 'socket.io';
import type { Notice } from '../../lib/online/protocol.ts';

/** The lobby's watchers are split among these, so that moves can get through between them. */
export const LOBBY_GROUPS: readonly string[] = Array.from(
  { length: 10 },
  (_, index) => `lobby ${index}`,
);
export const watchersOf = (room: string): string => `room ${room}`;
export const pagesOf = (player: string): string => `player ${player}`;

/** Sends notices to the sockets that have joined any of some groups. */
export interface Post {
  /** Through every server. */
  toAll(groups: string[], notice: Notice): void;
  /** For what each server works out for itself. */
  toOwn(groups: string[], notice: Notice): void;
}

export function postThrough(io: Server): Post {
  return {
    toAll: (groups, notice) => void io.to(groups).emit('notice', notice),
    toOwn: (groups, notice) => void io.local.to(groups).emit('notice', notice),
  };
}
