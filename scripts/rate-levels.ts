/**
 * Rates the opponents by `wuzi match`, and writes lib/players/level-ratings.ts. Each match keeps its
 * results, so a run that was interrupted resumes.
 */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import type { MatchSummary } from '../cli/match/scoreboard.ts';
import { writeWhole } from '../cli/write-whole.ts';
import { CLASSIC_PLAYERS } from '../lib/players/classic/names.ts';
import { LEVEL_NUMBERS, LEVELS, TOP_LEVEL } from '../lib/players/levels.ts';
import { fitRatings, type MatchResult } from './fit-ratings.ts';

type Players = MatchResult['players'];

const FOLDER = 'training/levels';
const OUTPUT = 'lib/players/level-ratings.ts';

const MATCHES: Players[] = [
  ...LEVEL_NUMBERS.slice(1).map((level, below): Players => [level, LEVEL_NUMBERS[below]]),
  ...CLASSIC_PLAYERS.flatMap((name) => ([1, 3] as const).map((level): Players => [level, name])),
];

/** Named by what decides the games, so that a change to any of it starts the match afresh. */
function resultsFile(players: Players): string {
  const settings = players.map((player) => (typeof player === 'number' ? LEVELS[player] : player));
  const hash = createHash('sha256').update(JSON.stringify(settings));
  hash.update(readFileSync('weights/wuzi.bin')).update(readFileSync('build/core/simd.wasm'));
  return `${FOLDER}/${players.join('-')}-${hash.digest('hex').slice(0, 12)}.jsonl`;
}

function play(players: Players): MatchResult {
  const command = [
    ...['dist/cli/wuzi.js', 'match', ...players.map((player) => `wuzi engine --level ${player}`)],
    // The top level is slow, and would spend minutes on filling the board in a drawn game.
    ...(players.includes(TOP_LEVEL) ? ['--games=200', '--max-moves=100'] : ['--games=400']),
    // An engine keeps back 33 ms of this, which leaves the top level its second.
    ...['--ms=1033', '--tolerance=60000', '--pause=0', '--json'],
    ...['--openings=tests/fixtures/openings-freestyle.txt', `--results=${resultsFile(players)}`],
  ];
  const output = execFileSync(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
  const { games, score }: MatchSummary = JSON.parse(String(output));
  console.log(`${players.join(' against ')}: ${(100 * score).toFixed(1)}% of ${games} games`);
  return { players, games, points: score * games };
}

mkdirSync(FOLDER, { recursive: true });
const ratings = JSON.stringify(Object.fromEntries(fitRatings(MATCHES.map(play))), null, 2);
const source = `import type { Opponent } from './opponent.ts';

/** Elo in 15×15 freestyle. Written by \`npm run rate-levels\`: see docs/levels.md. */
export const RATINGS: Readonly<Record<Opponent, number>> = ${ratings};`;
writeWhole(OUTPUT, await format(source, { ...(await resolveConfig(OUTPUT)), filepath: OUTPUT }));
console.log(`Wrote ${OUTPUT}.`);
