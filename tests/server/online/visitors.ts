import { onTestFinished } from 'vitest';
import type { Limits } from '../../../lib/online/limits.ts';
import type { NoticeOf } from '../../../lib/online/protocol.ts';
import { afterEvent, type Room } from '../../../lib/online/room.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { startServer } from '../../../scripts/online/server-process.ts';
import { startGame, Visitor } from '../../../scripts/online/visitor.ts';
import { serve, type ServeOptions } from '../../../server/serve.ts';

export async function serveHere(limits: Partial<Limits> = {}, options: Partial<ServeOptions> = {}) {
  const server = await serve({ port: 0, limits, ...options });
  onTestFinished(() => server.close());
  return server.url;
}

export async function serveApart(...args: Parameters<typeof startServer>) {
  const server = await startServer(...args);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return server;
}

export function visit(...args: ConstructorParameters<typeof Visitor>) {
  const visitor = new Visitor(...args);
  onTestFinished(() => void visitor.socket.close());
  return visitor.welcomed();
}

export async function seated(url: string, settings?: Parameters<typeof startGame>[2]) {
  const [host, guest] = await Promise.all([visit(url, 'Host'), visit(url, 'Guest')]);
  return { host, guest, room: await startGame(host, guest, settings) };
}

/** As a page that has just opened it would see it. */
export async function roomAsSeenBy(visitor: Visitor, room: string) {
  const [notice] = await visitor.get({ type: 'watch', room, from: 0 });
  const { events } = notice as NoticeOf<'events'>;
  return events.reduce(
    (state, event) => afterEvent(state, event) as Room,
    undefined as unknown as Room,
  );
}

export const place = (point: string) => ({ type: 'place', point: point as Point }) as const;
