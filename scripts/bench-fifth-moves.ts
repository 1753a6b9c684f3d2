/**
 * How well the book and a short search rank renju's fifth moves, against long searches. Those are
 * kept in a file, and `--judge` adds to it.
 */
import { appendFileSync, readFileSync } from 'node:fs';
import { Command } from 'commander';
import { pickOne, randomStream } from '../cli/arena/random.ts';
import { wholeNumber } from '../cli/flags.ts';
import { winRateOf } from '../lib/engine/lines.ts';
import { createLocalEngine } from '../lib/engine/local.ts';
import { NAMED_OPENINGS } from '../lib/rules/opening-names.ts';
import type { Point } from '../lib/rules/point.ts';
import { nodeHost } from '../platform/node/host.ts';
import { loadBook } from '../platform/node/load-book.ts';

const JUDGED = new URL('../tests/fixtures/fifth-moves.tsv', import.meta.url);
const rule = 'renju';

/** The fourth and the fifth move are each drawn from so many of the policy's first choices. */
const CHOICES = [6, 12];

const LONG_NODES = 5_000_000;
/** A long search ends early at a lead that it all but never takes back. */
const PLAIN_LEAD = 800;

/** The rates of Black's that count as each verdict. A move between two of them is left out. */
const VERDICTS = { won: [0.75, 1], level: [0.38, 0.62], lost: [0, 0.25] };

interface Judged {
  readonly position: string;
  readonly move: Point;
  readonly rate: number;
}

const flags = new Command('bench:fifth-moves')
  .option('--nodes <n>', 'the short search’s limit', wholeNumber(1, 1e9), 200_000)
  .option('--judge <n>', 'first judge new moves, up to so many in all', wholeNumber(0, 1e5), 0)
  .parse()
  .opts<{ nodes: number; judge: number }>();

const engine = await createLocalEngine(nodeHost, { hashMb: 64 });

/** Black's rate after the fifth move. */
async function searchedRate(position: string, nodes: number, lead = Infinity): Promise<number> {
  await engine.clear();
  const enough = new AbortController();
  const { lines } = await engine.search(
    { position, rule, limits: { nodes }, analyse: true },
    {
      signal: enough.signal,
      onProgress: ({ lines: [{ score }], nodes: spent }) =>
        Math.abs(score) > lead && spent > flags.nodes && enough.abort(null),
    },
  );
  return winRateOf(-lines[0].score);
}

async function judgeAnother(seed: number): Promise<void> {
  const random = randomStream(seed, 'fifth moves');
  const moves = [...pickOne(NAMED_OPENINGS, random).moves];
  for (const count of CHOICES) {
    const priors = await engine.policy({ position: moves.join(''), rule });
    moves.push(pickOne(priors.slice(0, count), random).move);
  }
  const rate = await searchedRate(moves.join(''), LONG_NODES, PLAIN_LEAD);
  appendFileSync(JUDGED, `${moves.slice(0, 4).join('')}\t${moves[4]}\t${rate.toFixed(3)}\n`);
}

function readJudged(): Judged[] {
  return (readFileSync(JUDGED, 'utf8').match(/.+/g) ?? []).map((row) => {
    const [position, move, rate] = row.split('\t');
    return { position, move: move as Point, rate: Number(rate) };
  });
}

/** How often the first kind of move is rated above the second. A tie counts as a half. */
function describeOrder(better: readonly number[], worse: readonly number[]): string {
  const signs = better.flatMap((high) => worse.map((low) => Math.sign(high - low)));
  const share = (1 + signs.reduce((sum, sign) => sum + sign, 0) / signs.length) / 2;
  return `${(100 * share).toFixed(1)}% (${better.length} and ${worse.length} moves)`;
}

function report(name: string, rates: readonly (number | undefined)[]): void {
  const [won, level, lost] = Object.values(VERDICTS).map(([least, most]) =>
    judged.flatMap(({ rate }, at) => (rate >= least && rate <= most ? (rates[at] ?? []) : [])),
  );
  console.log(`${name} rates ${rates.filter((rate) => rate !== undefined).length} moves`);
  console.log(`  Won above level: ${describeOrder(won, level)}`);
  console.log(`  Level above lost: ${describeOrder(level, lost)}`);
}

for (let count = readJudged().length; count < flags.judge; count++) await judgeAnother(count);
const judged = readJudged();

const book = await loadBook();
report(
  'The book',
  judged.map(
    ({ position, move }) =>
      book.moves({ position, rule }).find((each) => each.move === move)?.winRate,
  ),
);

const searched: number[] = [];
for (const { position, move } of judged) {
  searched.push(await searchedRate(position + move, flags.nodes));
}
report('The search', searched);
