/**
 * Plays the matches that rate the levels, and writes lib/players/level-ratings.ts once all are played.
 * Arguments such as `3:2` choose matches. Results are kept pair by pair, so a run resumes, and
 * several can share the cores.
 */
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { createLocalEngine } from '../lib/engine/local.ts';
import { CLASSIC_PLAYERS } from '../lib/players/classic/players.ts';
import { LEVEL_NUMBERS, LEVELS, TOP_LEVEL } from '../lib/players/levels.ts';
import type { Opponent } from '../lib/players/opponent.ts';
import { parsePosition } from '../lib/rules/notation.ts';
import { nodeHost } from '../platform/node/host.ts';
import { fitRatings, type Result } from './levels/fit-ratings.ts';
import { playPair } from './levels/play.ts';

type Players = Result['players'];

const FOLDER = 'training/levels';
const OUTPUT = 'lib/players/level-ratings.ts';

const MATCHES: Players[] = [
  ...LEVEL_NUMBERS.slice(1).map((level, below): Players => [level, LEVEL_NUMBERS[below]]),
  ...CLASSIC_PLAYERS.flatMap((name) => ([1, 3] as const).map((level): Players => [level, name])),
];

const openings = readFileSync('tests/fixtures/openings-freestyle.txt', 'utf8')
  .trim()
  .split('\n')
  .map((line) => parsePosition(line, 15))
  .flatMap((parsed) => (parsed.ok ? [parsed.value] : []));

function pairsFor(players: Players): number {
  return players.includes(TOP_LEVEL) ? 50 : 100;
}

/** Named by what decides the games, so that a change to any of it starts the match afresh. */
function fileFor(players: Players): string {
  const settings = players.map((player: Opponent) =>
    typeof player === 'number' ? LEVELS[player] : player,
  );
  const hash = createHash('sha256').update(JSON.stringify(settings));
  hash.update(readFileSync('weights/wuzi.bin')).update(readFileSync('build/core/simd.wasm'));
  return `${FOLDER}/${players.join('-')}-${hash.digest('hex').slice(0, 12)}.txt`;
}

function resultOf(players: Players): Result {
  const file = fileFor(players);
  const pairs = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n').map(Number) : [];
  return { players, games: 2 * pairs.length, points: pairs.reduce((sum, pair) => sum + pair, 0) };
}

async function writeRatings(results: readonly Result[]): Promise<void> {
  const ratings = JSON.stringify(Object.fromEntries(fitRatings(results)), null, 2);
  const source = `import type { Opponent } from './opponent.ts';

/** Elo in 15×15 freestyle. Written by \`npm run rate-levels\`: see docs/levels.md. */
export const RATINGS: Readonly<Record<Opponent, number>> = ${ratings};`;
  writeFileSync(
    OUTPUT,
    await format(source, { ...(await resolveConfig(OUTPUT)), filepath: OUTPUT }),
  );
  console.log(`Wrote ${OUTPUT}.`);
}

mkdirSync(FOLDER, { recursive: true });
const engines = [await createLocalEngine(nodeHost), await createLocalEngine(nodeHost)];
const chosen = process.argv.slice(2);
for (const players of MATCHES) {
  if (chosen.length > 0 && !chosen.includes(players.join(':'))) continue;
  const file = fileFor(players);
  for (let pair = resultOf(players).games / 2; pair < pairsFor(players); pair++) {
    appendFileSync(file, `${await playPair(engines, players, openings[pair], pair)}\n`);
  }
  const { points, games } = resultOf(players);
  console.log(`${players.join(':')} ${((100 * points) / games).toFixed(1)}% of ${games} games`);
}

const results = MATCHES.map(resultOf);
if (results.every(({ players, games }) => games === 2 * pairsFor(players)))
  await writeRatings(results);
