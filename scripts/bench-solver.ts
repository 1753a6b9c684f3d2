// Times the solver on tests/fixtures/wins.tsv, and replays each winning line.
import { readFileSync } from 'node:fs';
import type { Solution, SolveMode } from '../lib/engine/api.ts';
import { createLocalEngine } from '../lib/engine/local.ts';
import { checkQuery } from '../lib/engine/validate.ts';
import type { Rule } from '../lib/rules/rule.ts';
import { endingOf } from '../lib/solver/ending.ts';
import { nodeHost } from '../platform/node/host.ts';

interface Case {
  readonly rule: Rule;
  readonly position: string;
  readonly mode: SolveMode;
  readonly expected: string;
}

const TIME_MS = 3000;

const cases = readFileSync('tests/fixtures/wins.tsv', 'utf8')
  .trim()
  .split('\n')
  .map((row) => row.split('\t'))
  .map(([rule, position, mode, expected]) => ({ rule, position, mode, expected }) as Case);

const engine = await createLocalEngine(nodeHost);

/** The time is the whole call's, with the checking of the position and the emptying of the table. */
async function solve(query: Case): Promise<Solution> {
  const start = performance.now();
  const solution = await engine.solve({ ...query, limits: { timeMs: TIME_MS } });
  const ms = performance.now() - start;
  if (solution.result === 'win' && !endingOf(checkQuery(query), query.rule, solution.line)) {
    throw new Error(`The line ${solution.line.join('')} does not win ${query.position}.`);
  }
  return { ...solution, ms };
}

/** Arguments such as `vct:win` choose among the groups. */
const groups =
  process.argv.length > 2 ? process.argv.slice(2) : ['vcf:win', 'vcf:none', 'vct:win', 'vct:none'];
const rows: Record<string, Record<string, number>> = {};
for (const group of groups) {
  const counts = { win: 0, none: 0, unknown: 0 };
  const times: number[] = [];
  for (const query of cases.filter(({ mode, expected }) => `${mode}:${expected}` === group)) {
    const { result, ms } = await solve(query);
    counts[result]++;
    times.push(ms);
  }
  times.sort((first, second) => first - second);
  rows[group] = {
    ...counts,
    medianMs: Number(times[times.length >> 1].toFixed(1)),
    longestMs: Math.round(Math.max(...times)),
    totalMs: Math.round(times.reduce((sum, ms) => sum + ms)),
  };
}
console.table(rows);
