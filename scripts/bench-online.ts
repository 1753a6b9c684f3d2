/**
 * Plays many games at once against a real `wuzi serve` on loopback, with its durable store and its
 * guards, while 200 clients watch the lobby. The last line is the result, as JSON.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LIMITS } from '../lib/online/limits.ts';
import type { Notice, NoticeOf } from '../lib/online/protocol.ts';
import { pointAt, type Point } from '../lib/rules/point.ts';
import { peakMb, processorMs } from './online/process-use.ts';
import { startServer } from './online/server-process.ts';
import { hasMove, startGame, Visitor } from './online/visitor.ts';

const { values } = parseArgs({ options: { games: { type: 'string', default: '5000' } } });
const GAMES = Number(values.games);
if (!Number.isInteger(GAMES) || GAMES < 1 || GAMES > LIMITS.games) {
  console.error(`--games must be a whole number from 1 to ${LIMITS.games}.`);
  process.exit(2);
}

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

/** Resolves with whether every move reached the other player in time. */
function playOut({ room, players }: Table, firstMoveAt: number): Promise<boolean> {
  return new Promise((finish) => {
    let [turn, sentAt] = [0, 0];
    let timer = setTimeout(move, firstMoveAt - performance.now());

    function move(): void {
      sentAt = performance.now();
      timer = setTimeout(finish, PATIENCE_MS, false);
      players[turn % 2]
        .act(room, { type: 'place', point: pointOf(turn) }, turn, `move-${turn}`)
        .catch(() => finish(false));
    }

    for (const [seat, { socket }] of players.entries()) {
      socket.on('notice', (notice: Notice) => {
        if (seat === turn % 2 || notice.type !== 'events' || !hasMove(turn)(notice)) return;
        clearTimeout(timer);
        delays.push(performance.now() - sentAt);
        if (++turn === MOVES) finish(true);
        else timer = setTimeout(move, firstMoveAt + turn * MOVE_EVERY_MS - performance.now());
      });
    }
  });
}

/** Whether a new server finds every move, after the first was killed. */
async function isStored({ room }: Table): Promise<boolean> {
  const auditor = await new Visitor(server.url, 'Auditor').welcomed();
  const reply = await auditor.ask({ type: 'watch', room, from: 0 });
  auditor.socket.close();
  const events = reply.ok ? (reply.notices[0] as NoticeOf<'events'>).events : [];
  return events.filter(({ type }) => type === 'deed').length === MOVES;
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
const pid = server.child.pid ?? 0;
const [start, serverBefore, clientsBefore] = [
  performance.now(),
  processorMs(pid),
  processorMs(process.pid),
];
const arrived = await Promise.all(
  tables.map((table, index) => playOut(table, start + (index * MOVE_EVERY_MS) / GAMES)),
);
clearInterval(comings);
const perMove = (ms: number): number => Number((ms / delays.length).toFixed(3));
const use = {
  serverMb: peakMb(pid),
  serverMsPerMove: perMove(processorMs(pid) - serverBefore),
  clientsMsPerMove: perMove(processorMs(process.pid) - clientsBefore),
};

console.error('Killing the server, and reading every game back from a new one…');
await server.stop('SIGKILL');
server = await startServer(['--data', folder]);
const stored = await inBatches(GAMES, (index) => isStored(tables[index]));

delays.sort((a, b) => a - b);
const percentile = (share: number): number =>
  Number((delays[Math.ceil(share * delays.length) - 1] ?? NaN).toFixed(1));
console.error(`${delays.length} moves: median ${percentile(0.5)} ms, longest ${percentile(1)} ms`);
const lost = tables.filter((_, index) => !arrived[index] || !stored[index]).length;
console.log(JSON.stringify({ games: GAMES, lost, p99Ms: percentile(0.99), ...use }));
process.exit(lost === 0 ? 0 : 1);
