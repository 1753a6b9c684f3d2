import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { hasMove, startGame } from '../../scripts/online/visitor.ts';
import { scratchFile } from '../cli/run-wuzi.ts';
import { POSTGRES_FOLDER, startPostgres } from './postgres.ts';
import { place, roomAsSeenBy } from './rooms.ts';
import { seated, serveApart, visit } from './visitors.ts';

if (!POSTGRES_FOLDER) {
  if (process.env.CI)
    throw new Error('PostgreSQL is not installed, and CI may not skip its tests.');
  process.stderr.write(
    'SKIPPED: the tests of several servers, because PostgreSQL is not installed.\n',
  );
}

describe.skipIf(!POSTGRES_FOLDER)('two servers on PostgreSQL', () => {
  let postgres: ReturnType<typeof startPostgres>;
  beforeAll(() => void (postgres = startPostgres()));
  afterAll(() => postgres.stop());

  async function playersApart() {
    const servers = await Promise.all([serveApart([], postgres.url), serveApart([], postgres.url)]);
    const [host, guest] = await Promise.all([
      visit(servers[0].url, 'Host'),
      visit(servers[1].url, 'Guest'),
    ]);
    const bothListed = guest.next('lobby', ({ players }) =>
      players.some(({ id }) => id === host.id),
    );
    await guest.get({ type: 'lobby', isWatching: true });
    // Another arrival makes sure of a new lobby.
    await visit(servers[0].url, 'Passer');
    await bothListed;
    return { servers, host, guest, room: await startGame(host, guest) };
  }

  test('a game plays through, and of two conflicting actions exactly one applies', async () => {
    const { servers, host, guest, room } = await playersApart();
    const twin = await visit(servers[1].url, 'Host', host.secret);
    for (let column = 0; column < 5; column++) {
      const [turn, letter] = [2 * column, 'abcde'[column]];
      const arrival = guest.next('events', hasMove(turn));
      const outcomes = await Promise.allSettled(
        [host, twin].map((page) => page.act(room, place(`${letter}1`), turn)),
      );
      expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
      await arrival;
      if (column === 4) break;
      await Promise.all([
        host.next('events', hasMove(turn + 1)),
        guest.act(room, place(`${letter}3`), turn + 1),
      ]);
    }
    for (const player of [host, guest]) {
      const { game } = await roomAsSeenBy(player, room);
      expect([game.moves.length, game.result?.reason]).toEqual([9, 'five']);
    }
  });

  async function query(text: string) {
    const client = new pg.Client(postgres.url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  test('moves still cross after the database has dropped every connection twelve times', async () => {
    const { host, guest, room } = await playersApart();
    const patiently = { timeout: 20_000, interval: 50 };
    const listeners =
      "select 1 from pg_stat_activity where query ilike 'listen%' and state = 'idle'";
    for (let drop = 0; drop < 12; drop++) {
      await query(`select pg_terminate_backend(pid) from pg_stat_activity
        where backend_type = 'client backend' and pid <> pg_backend_pid()`);
      await expect.poll(() => query(listeners), patiently).toHaveLength(2);
    }
    const arrival = guest.next('events', ({ events }) =>
      events.some((event) => 'id' in event && event.id === 'move'),
    );
    await expect
      .poll(() => host.act(room, place('h8'), 0, 'move').then(() => 'done', String), patiently)
      .toBe('done');
    expect((await arrival).room).toBe(room);
  });

  test('another program’s schema is left alone, and a flag outranks DATABASE_URL', async () => {
    await query('create database shop');
    const url = postgres.url.replace('/postgres?', '/shop?');
    const shop = new pg.Client(url);
    await shop.connect();
    onTestFinished(() => shop.end());
    await shop.query('create table events (sku text)');

    await serveApart(['--data', scratchFile('data')], url);
    await expect(serveApart([], url)).rejects.toThrow(
      /another program's tables.*create schema wuzi/,
    );
    await shop.query('create schema wuzi');
    await seated((await serveApart([], `${url}&options=-csearch_path%3Dwuzi`)).url);
    const { rows } = await shop.query(
      "select tablename from pg_tables where schemaname = 'public'",
    );
    expect(rows).toEqual([{ tablename: 'events' }]);
  });

  test.each([0, 1])('a game survives the death of server %i', async (dying) => {
    const { servers, host, guest, room } = await playersApart();
    await host.act(room, place('h8'), 0, 'first');
    await servers[dying].stop('SIGKILL');
    const players = [host, guest];
    players[dying] = await visit(servers[1 - dying].url, 'Back', players[dying].secret);
    await players[0].act(room, place('h8'), 0, 'first');
    await players[1].act(room, place('h9'), 1);
    // They also outlive a restart of the database.
    if (dying === 1) postgres.restart();
    await expect
      .poll(() => players[0].act(room, place('h10'), 2, 'third').then(() => 'done', String), {
        timeout: 20_000,
        interval: 300,
      })
      .toBe('done');
    expect((await roomAsSeenBy(players[1], room)).game.moves).toEqual(['h8', 'h9', 'h10']);
  });
});
