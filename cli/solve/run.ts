import { existsSync } from 'node:fs';
import { Queue } from '../../lib/base/queue.ts';
import type { Backend, Engine, PositionQuery, Solution, SolveMode } from '../../lib/engine/api.ts';
import { createLocalEngine } from '../../lib/engine/local.ts';
import { finalPosition } from '../../lib/records/positions.ts';
import { nodeHost } from '../../platform/node/host.ts';
import { messageOf } from '../failure.ts';
import type { RecordFlags } from '../flags.ts';
import { MAX_LINE_LENGTH, readLines } from '../lines.ts';
import { openGames } from '../record-file.ts';

export interface SolveFlags extends RecordFlags {
  readonly mode: SolveMode;
  readonly ms: number;
  readonly backend?: Backend | 'auto';
  readonly json?: boolean;
}

function describe({ result, line, nodes, ms }: Solution): string {
  return `${[result, ...line].join(' ')} (${nodes} ${nodes === 1 ? 'node' : 'nodes'}, ${ms.toFixed(0)} ms)`;
}

async function printSolution(
  engine: Engine,
  query: PositionQuery,
  flags: SolveFlags,
): Promise<void> {
  const solution = await engine.solve({ ...query, mode: flags.mode, limits: { timeMs: flags.ms } });
  const ms = Math.round(solution.ms * 100) / 100;
  console.log(flags.json ? JSON.stringify({ ...solution, ms }) : describe(solution));
}

/** A bad position still gets a line of output, so that the answers stay beside their positions. */
async function printOrExplain(
  count: number,
  flags: SolveFlags,
  print: () => Promise<void>,
): Promise<void> {
  try {
    await print();
  } catch (error) {
    console.error(`error: Position ${count}: ${messageOf(error)}`);
    console.log(flags.json ? JSON.stringify({ error: messageOf(error) }) : 'error');
    process.exitCode = 1;
  }
}

function queryOf(position: string, { rule = 'freestyle', size }: SolveFlags): PositionQuery {
  return { position, rule, size };
}

function solveEachLine(engine: Engine, flags: SolveFlags): void {
  let count = 0;
  const queue = new Queue();
  const solveLine = (position: string, isTooLong: boolean): Promise<void> =>
    printOrExplain(++count, flags, () => {
      if (isTooLong) throw new Error(`It is longer than ${MAX_LINE_LENGTH} characters.`);
      return printSolution(engine, queryOf(position, flags), flags);
    });
  if (process.stdin.isTTY) console.error('Type a position on each line. Ctrl+D ends.');
  readLines(process.stdin, {
    onLine: (text, isTooLong) => void queue.run(() => solveLine(text, isTooLong)),
  });
}

/** Solves the position at the end of each game's main line. */
async function solveFile(engine: Engine, path: string, flags: SolveFlags): Promise<void> {
  let count = 0;
  for (const game of await openGames(path, flags)) {
    const query = { position: finalPosition(game), rule: flags.rule ?? game.rule };
    await printOrExplain(++count, flags, () => printSolution(engine, query, flags));
  }
}

export async function solvePositions(source: string | undefined, flags: SolveFlags): Promise<void> {
  const engine = await createLocalEngine(nodeHost, { backend: flags.backend });
  if (source === undefined) return solveEachLine(engine, flags);
  // A name with an extension is meant as a file, even if there is none.
  const isFile = source === '-' || existsSync(source) || /\.[a-z]{3}$/i.test(source);
  if (isFile) return solveFile(engine, source, flags);
  await printSolution(engine, queryOf(source, flags), flags);
}
