// The built server in a process of its own, with a real database and a system that lets it down.
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, openSync, readdirSync, renameSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { describe, expect, test } from 'vitest';
import { scratchFile } from '../cli/run-wuzi.ts';
import { place, roomAsSeenBy } from './rooms.ts';
import { seated, serveApart, visit } from './visitors.ts';

const PATIENTLY = { timeout: 20_000, interval: 100 };

const healthOf = async (url: string) => (await fetch(`${url}health`)).status;

async function movesIn(data: string, room: string) {
  const { url } = await serveApart(['--data', data]);
  return (await roomAsSeenBy(await visit(url, 'Auditor'), room)).game.moves;
}

async function playing(logFile?: number) {
  const data = scratchFile('data');
  const server = await serveApart(['--data', data], '', logFile);
  return { data, server, ...(await seated(server.url)) };
}

test('moves that are acknowledged after another program held the lock are kept', async () => {
  const { data, server, host, guest, room } = await playing();
  const third = await visit(server.url, 'Third');
  const other = new Sqlite(join(data, 'wuzi.db'));
  other.exec('pragma busy_timeout = 5000; begin immediate');
  await expect(third.challenge()).rejects.toThrow('unavailable');
  other.exec('rollback');
  other.close();

  await expect.poll(() => healthOf(server.url), PATIENTLY).toBe(200);
  await host.act(room, place('h8'), 0);
  await guest.act(room, place('h9'), 1);
  await server.stop('SIGKILL');
  expect(await movesIn(data, room)).toEqual(['h8', 'h9']);
});

test('a clean stop leaves one whole file', async () => {
  const { data, server, host, room } = await playing();
  await host.act(room, place('h8'), 0);
  await server.stop('SIGTERM');
  const copy = scratchFile('copy');
  mkdirSync(copy);
  copyFileSync(join(data, 'wuzi.db'), join(copy, 'wuzi.db'));
  expect(await movesIn(copy, room)).toEqual(['h8']);
});

test('a running server can be backed up as the manual says', async () => {
  const { data, host, room } = await playing();
  await host.act(room, place('h8'), 0);
  const copy = scratchFile('copy');
  mkdirSync(copy);
  const file = new Sqlite(join(data, 'wuzi.db'));
  file.exec(`vacuum into '${join(copy, 'wuzi.db')}'`);
  file.close();
  expect(await movesIn(copy, room)).toEqual(['h8']);
});

test('nothing is acknowledged while the database’s file is gone', async () => {
  const { data, host, room } = await playing();
  const names = [join(data, 'wuzi.db'), join(data, 'elsewhere')] as const;
  renameSync(...names);
  await expect(host.act(room, place('h8'), 0)).rejects.toThrow('unavailable');
  renameSync(names[1], names[0]);
  await host.act(room, place('h8'), 0);
});

test('a second server on one folder refuses, and says why', async () => {
  const data = scratchFile('data');
  await serveApart(['--data', data]);
  await expect(serveApart(['--data', data])).rejects.toThrow(
    `${data}: another Wuzi server is using it`,
  );
});

test('a damaged challenge is set aside, a damaged game stops no other, and errors name the place', async () => {
  const { data, server, room } = await playing();
  const damaged = await seated(server.url);
  await (await visit(server.url, 'Third')).challenge();
  await server.stop('SIGKILL');
  const file = new Sqlite(join(data, 'wuzi.db'));
  file.exec(`update challenges set challenge = '{"id'; update servers set players = '[';
    update events set event = '{}' where room = '${damaged.room}'`);

  const second = await serveApart(['--data', data]);
  const auditor = await visit(second.url, 'Auditor');
  expect((await roomAsSeenBy(auditor, room)).turn).toBe(0);
  await expect(roomAsSeenBy(auditor, damaged.room)).rejects.toThrow('not-found');
  expect(file.prepare('select challenge from damaged_challenges').all()).toEqual([
    { challenge: '{"id' },
  ]);
  await second.stop('SIGKILL');

  file.exec('drop table rooms');
  await expect(serveApart(['--data', data])).rejects.toThrow(`in ${data}: no such table`);
});

describe.skipIf(spawnSync('prlimit', ['--version']).error)('under Linux’s limits', () => {
  const limit = (pid: number | undefined, setting: string) =>
    execFileSync('prlimit', [`--pid=${pid}`, setting]);

  test('when neither the data nor the log can be written, it says 503 and then recovers', async () => {
    const { data, server, host, room } = await playing(openSync(scratchFile('log'), 'a'));
    limit(server.child.pid, '--fsize=1:');
    await expect(
      Promise.race([host.act(room, place('h8'), 0), once(server.child, 'exit')]),
    ).rejects.toThrow('unavailable');
    expect(await healthOf(server.url)).toBe(503);

    limit(server.child.pid, '--fsize=unlimited:');
    await expect.poll(() => healthOf(server.url), PATIENTLY).toBe(200);
    await host.act(room, place('h9'), 0);
    await server.stop('SIGKILL');
    expect(await movesIn(data, room)).toEqual(['h9']);
  });

  test('broken downloads leak no descriptor, and a failed read fails only its request', async () => {
    const { url, child } = await serveApart(['--data', scratchFile('data')]);
    const descriptors = () => readdirSync(`/proc/${child.pid}/fd`).length;
    const before = descriptors();
    const weights = readdirSync('dist/web/assets').find((name) => name.endsWith('.bin'));
    for (let count = 0; count < 60; count++) {
      const socket = connect(Number(new URL(url).port), '127.0.0.1');
      socket.write(`GET /assets/${weights} HTTP/1.1\r\nHost: a\r\n\r\n`);
      await once(socket, 'data');
      socket.destroy();
    }
    await expect.poll(descriptors, { timeout: 5000 }).toBeLessThanOrEqual(before);

    // The one descriptor that is left goes to the connection.
    let free = 0;
    while (existsSync(`/proc/${child.pid}/fd/${free}`)) free++;
    limit(child.pid, `--nofile=${free + 1}:`);
    expect((await fetch(url)).status).toBe(503);
    limit(child.pid, '--nofile=1024:');
    expect((await fetch(url)).status).toBe(200);
  });
});
