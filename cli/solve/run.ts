import type { Backend, Engine, PositionQuery, Solution, SolveMode } from '../../lib/engine/api.ts';
import { createLocalEngine } from '../../lib/engine/local.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import { nodeHost } from '../../platform/node/host.ts';
import { messageOf } from '../failure.ts';
import { MAX_LINE_LENGTH, readLines } from '../protocol/lines.ts';

export interface SolveFlags {
  readonly rule: Rule;
  readonly mode: SolveMode;
  readonly size: number;
  readonly ms: number;
  readonly backend?: Backend | 'auto';
  readonly json?: boolean;
}

function describe({ result, line, nodes, ms }: Solution): string {
  return `${[result, ...line].join(' ')} (${nodes} nodes, ${ms.toFixed(0)} ms)`;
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

/** A bad line still gets a line of output, so that the answers stay beside their positions. */
function solveEachLine(engine: Engine, flags: SolveFlags): void {
  let count = 0;
  let done = Promise.resolve();
  async function solveLine(position: string, isTooLong: boolean): Promise<void> {
    count++;
    try {
      if (isTooLong) throw new Error(`It is longer than ${MAX_LINE_LENGTH} characters.`);
      await printSolution(engine, { position, rule: flags.rule, size: flags.size }, flags);
    } catch (error) {
      console.error(`error: Position ${count}: ${messageOf(error)}`);
      console.log(flags.json ? JSON.stringify({ error: messageOf(error) }) : 'error');
      process.exitCode = 1;
    }
  }
  if (process.stdin.isTTY) console.error('Type a position on each line. Ctrl+D ends.');
  readLines(process.stdin, {
    onLine: (text, isTooLong) => void (done = done.then(() => solveLine(text, isTooLong))),
  });
}

export async function solvePositions(source: string | undefined, flags: SolveFlags): Promise<void> {
  const engine = await createLocalEngine(nodeHost, { backend: flags.backend });
  if (source === undefined) return solveEachLine(engine, flags);
  await printSolution(engine, { position: source, rule: flags.rule, size: flags.size }, flags);
}
