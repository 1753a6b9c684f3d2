import type { NoticeOf } from '../../lib/online/protocol.ts';
import { afterEvent, type Room } from '../../lib/online/room.ts';
import type { Point } from '../../lib/rules/point.ts';
import type { Requester } from '../../scripts/online/visitor.ts';

/** As a page that has just opened it would see it. */
export async function roomAsSeenBy(page: Requester, room: string) {
  const [notice] = await page.get({ type: 'watch', room, from: 0 });
  const { events } = notice as NoticeOf<'events'>;
  return events.reduce(
    (state, event) => afterEvent(state, event) as Room,
    undefined as unknown as Room,
  );
}

export const place = (point: string) => ({ type: 'place', point: point as Point }) as const;
