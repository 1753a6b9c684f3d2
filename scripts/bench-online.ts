/**
 * Plays 1,000 games at once against a real `wuzi serve` on loopback, with its durable store and its
 * guards, while 200 clients watch the lobby. The last line is the result, as JSON.
 */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CHECK_AFTER_MS, type Notice, type NoticeOf } from '../lib/online/protocol.ts';
import { pointAt, type Point } from '../lib/rules/point.ts';
import { startServer } from './online/server-process.ts';
import { startGame, Visitor } from './online/visitor.ts';

const GAMES = 1000;
const WATCHERS = 200;
const MOVE_EVERY_MS = 2000;
const MOVES = 20;
const AT_ONCE = 25;
/** A move that has not arrived by then is lost. */
const PATIENCE_MS = 5000;
const CLOCK = { kind: 'increment', initialMs: 600_000, incrementMs: 5000 } as const;

interface Table {
  readonly room: string;
  readonly players: readonly Visitor[];
}

const folder = mkdtempSync(join(tmpdir(), 'wuzi-bench-'));
let server = await startServer(['--data', folder]);
process.on('exit', () => {
  server.child.kill('SIGKILL');
  rmSync(folder, { recursive: true, force: true });
});

async function inBatches<Result>(
  count: number,
  work: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < count) {
    const length = Math.min(AT_ONCE, count - results.length);
    results.push(
      ...(await Promise.all(Array.from({ length }, (_, step) => work(results.length + step)))),
    );
  }
  return results;
}

/** No two stones touch, so nobody wins. */
const pointOf = (turn: number): Point => pointAt(2 * (turn % 8), 2 * Math.floor(turn / 8));

const delays: number[] = [];

async function playOut({ room, players }: Table, firstMoveAt: number): Promise<void> {
  for (let turn = 0; turn < MOVES; turn++) {
    await sleep(Math.max(0, firstMoveAt + turn * MOVE_EVERY_MS - performance.now()));
    const arrival = players[1 - (turn % 2)].next('events', ({ from }) => from === turn + 1);
    const sentAt = performance.now();
    players[turn % 2]
      .act(room, { type: 'place', point: pointOf(turn) }, turn)
      .catch(() => undefined);
    if (!(await Promise.race([arrival, sleep(PATIENCE_MS, undefined, { ref: false })]))) return;
    delays.push(performance.now() - sentAt);
    if ((turn + room.charCodeAt(0)) % (CHECK_AFTER_MS.usual / MOVE_EVERY_MS) !== 0) continue;
    // As pages do.
    for (const player of players)
      void player.ask({ type: 'watch', room, from: turn + 2 }).catch(() => undefined);
  }
}

/** Linux keeps the peak. Elsewhere this is the size at the end. */
function peakMb(pid: number = 0): number {
  const status = `/proc/${pid}/status`;
  const kilobytes = existsSync(status)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1]
    : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
  return Math.round(Number(kilobytes) / 1024);
}

/** What a new server finds after the first was killed. */
async function countStoredMoves({ room }: Table): Promise<number> {
  const { socket } = await new Visitor(server.url, 'Auditor').welcomed();
  const reply: { notices?: Notice[] } = await socket.emitWithAck('request', {
    type: 'watch',
    room,
    from: 0,
  });
  socket.close();
  const events = (reply.notices?.[0] as NoticeOf<'events'> | undefined)?.events ?? [];
  return events.filter(({ type }) => type === 'deed').length;
}

console.error(`Connecting ${WATCHERS} watchers and ${2 * GAMES} players…`);
await inBatches(WATCHERS, async (index) => {
  const watcher = await new Visitor(server.url, `Watcher ${index}`).welcomed();
  await watcher.get({ type: 'lobby', isWatching: true });
});
const tables = await inBatches(GAMES, async (index): Promise<Table> => {
  const players = await Promise.all(
    ['Host', 'Guest'].map((role) => new Visitor(server.url, `${role} ${index}`).welcomed()),
  );
  return {
    players,
    room: await startGame(players[0], players[1], {
      rule: 'renju',
      opening: 'free',
      clocks: [CLOCK, CLOCK],
    }),
  };
});

console.error(`Playing ${MOVES} moves in each game…`);
// Someone comes or goes all the time, so that the watchers are sent a new lobby in every round.
let passers = 0;
const comings = setInterval(() => void new Visitor(server.url, `Passer ${passers++}`), 500);
const start = performance.now();
await Promise.all(
  tables.map((table, index) => playOut(table, start + (index * MOVE_EVERY_MS) / GAMES)),
);
clearInterval(comings);
const serverMb = peakMb(server.child.pid);

await server.stop('SIGKILL');
server = await startServer(['--data', folder]);
const stored = (await inBatches(GAMES, (index) => countStoredMoves(tables[index]))).reduce(
  (a, b) => a + b,
);

delays.sort((a, b) => a - b);
const percentile = (share: number): number =>
  Number(delays[Math.ceil(share * delays.length) - 1].toFixed(1));
console.error(`${delays.length} moves: median ${percentile(0.5)} ms, longest ${percentile(1)} ms`);
const lost = GAMES * MOVES - Math.min(delays.length, stored);
console.log(JSON.stringify({ games: tables.length, p99Ms: percentile(0.99), lost, serverMb }));
process.exit(0);
