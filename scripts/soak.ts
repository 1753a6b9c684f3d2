// Plays engine games under every rule, size, opponent and build, and stops at the first illegal
// move, crash or hang. The games run in a worker, so that this thread can notice a hang.
import { setTimeout as sleep } from 'node:timers/promises';
import { wrap } from 'comlink';
import { Command } from 'commander';
import { messageOf } from '../cli/failure.ts';
import { MAX_SEED, wholeNumber } from '../cli/flags.ts';
import { formatDuration, StatusLine } from '../cli/status-line.ts';
import { endpointOf } from '../platform/node/endpoint.ts';
import { startWorker } from '../platform/node/start-worker.ts';
import { type Pairing, pairingFor } from './soak/pairing.ts';
import type { Play, Played } from './soak/play.worker.ts';
import './workers-from-source.ts';

/** A game has hung once it takes this much longer than a full board of moves should. */
const PATIENCE_MS = 60_000;

const { games, ms, seed } = new Command('npm run soak --')
  .option('--games <n>', 'games to play', wholeNumber(1, 1_000_000), 2000)
  .option('--ms <n>', 'the most time for a move', wholeNumber(1, 10_000), 6)
  .option('--seed <n>', 'chooses the players and the openings', wholeNumber(0, MAX_SEED), 1)
  .parse()
  .opts<{ games: number; ms: number; seed: number }>();

const worker = startWorker(new URL('./soak/play.worker.ts', import.meta.url));
const play = wrap<Play>(endpointOf(worker));

async function playOrTimeOut(pairing: Pairing): Promise<Played> {
  const limitMs = PATIENCE_MS + ms * pairing.size ** 2;
  const played = await Promise.race([play(pairing, ms), sleep(limitMs, undefined, { ref: false })]);
  if (!played) throw new Error(`It did not end in ${formatDuration(limitMs)}.`);
  return played;
}

function tally(values: readonly unknown[]): string {
  const counts = new Map<string, number>();
  for (const name of values.map(String)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .sort(([first], [second]) => first.localeCompare(second, 'en', { numeric: true }))
    .map(([name, count]) => `${name}: ${count}`)
    .join(', ');
}

const status = new StatusLine();
const results: (Pairing & Played)[] = [];
for (let index = 0; index < games; index++) {
  status.show(`${index} of ${games} games`);
  const pairing = pairingFor(index, seed);
  try {
    results.push({ ...pairing, ...(await playOrTimeOut(pairing)) });
  } catch (error) {
    status.note(`Game ${index + 1} failed: ${JSON.stringify(pairing)}\n${messageOf(error)}`);
    process.exit(1);
  }
}
status.clear();
await worker.terminate();

for (const field of ['rule', 'size', 'opening', 'players', 'backend', 'ending'] as const) {
  console.log(field.padEnd(8), tally(results.flatMap((result): unknown => result[field])));
}
const moves = results.reduce((sum, result) => sum + result.moves, 0);
const longestMs = results.reduce((most, result) => Math.max(most, result.longestMs), 0);
console.log(
  `${games} games and ${moves} moves in ${formatDuration(performance.now())}, ` +
    `with no illegal move, crash or hang. The longest step took ${Math.round(longestMs)} ms.`,
);
