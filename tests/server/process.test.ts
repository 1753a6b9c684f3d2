import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { scratchFile } from '../cli/run-wuzi.ts';
import { place, roomAsSeenBy } from './rooms.ts';
import { seated, serveApart, visit } from './visitors.ts';

const CLOCK = { kind: 'sudden-death', initialMs: 600_000 } as const;

test('after kill -9 every acknowledged move is there', async () => {
  const flags = ['--data', scratchFile('data')];
  const first = await serveApart(flags);
  const tables = await Promise.all(
    [1, 2, 3].map(() => seated(first.url, { clocks: [CLOCK, CLOCK] })),
  );
  const points = 'a1 c1 e1 g1 i1 k1 m1 o1 a3 c3 e3 g3 i3 k3'.split(' ');
  const acknowledged = tables.map(() => 0);
  const playing = tables.map(async ({ host, guest, room }, table) => {
    for (const [turn, point] of points.entries()) {
      await (turn % 2 ? guest : host).act(room, place(point), turn);
      if (++acknowledged[table] === 6) first.child.kill('SIGKILL');
    }
  });
  await Promise.allSettled(playing);
  await first.stop('SIGKILL');

  const second = await serveApart(flags);
  for (const [table, { host, guest, room }] of tables.entries()) {
    const players = await Promise.all(
      [host, guest].map(({ secret }) => visit(second.url, 'Back', secret)),
    );
    const { game, turn } = await roomAsSeenBy(players[0], room);
    expect(game.moves.slice(0, acknowledged[table])).toEqual(points.slice(0, acknowledged[table]));
    await players[turn % 2].act(room, place('h8'), turn);
  }
});

test('it stops cleanly, and no secret is in its log, its store or its notices', async () => {
  const data = scratchFile('data');
  const server = await serveApart(['--data', data]);
  expect(await (await fetch(`${server.url}health`)).json()).toEqual({ status: 'ok', protocol: 1 });
  const { host, guest, room } = await seated(server.url);
  const seen = [
    await guest.get({ type: 'lobby', isWatching: true }),
    await roomAsSeenBy(guest, room),
  ];
  expect(await server.stop('SIGTERM')).toBe(0);

  const lines = server.log().trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual([
    'listening',
    'game started',
    'stopping',
  ]);
  const stored = readdirSync(data).map((name) => readFileSync(join(data, name), 'latin1'));
  expect(stored.join()).toContain(host.id);
  expect([...stored, ...lines, JSON.stringify(seen)].join()).not.toContain(host.secret);

  const file = new Sqlite(join(data, 'wuzi.db'));
  file.exec("insert into kysely_migration values ('999-future', '2999')");
  file.close();
  await expect(serveApart(['--data', data])).rejects.toThrow('written by a newer version of Wuzi');
});
