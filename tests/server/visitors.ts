import { onTestFinished } from 'vitest';
import type { Limits } from '../../lib/online/limits.ts';
import { startServer } from '../../scripts/online/server-process.ts';
import { startGame, Visitor } from '../../scripts/online/visitor.ts';
import { serve, type ServeOptions } from '../../server/serve.ts';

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
