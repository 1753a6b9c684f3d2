import { Queue } from '../../lib/base/queue.ts';
import type { Backend, PositionQuery, Solution, SolveMode } from '../../lib/engine/api.ts';
import { createLocalEngine } from '../../lib/engine/local.ts';
import { subjectOf } from '../../lib/records/puzzle.ts';
import { nodeHost } from '../../platform/node/host.ts';
import { messageOf } from '../failure.ts';
import type { RecordFlags } from '../flags.ts';
import { MAX_LINE_LENGTH, readLines } from '../lines.ts';
import { isFileOrLink } from '../record-argument.ts';
import { openGames } from '../record-file.ts';

export interface SolveFlags extends RecordFlags {
  readonly mode: SolveMode;
  readonly ms: number;
  readonly shorten: boolean;
  readonly backend?: Backend | 'auto';
  readonly json?: boolean;
}

function describe({ result, line, ending, shortest, nodes, ms }: Solution): string {
  const notes = [
    ...(shortest ? ['shortest'] : []),
    ...(ending === 'forced-foul' ? ["Black's only block is a foul"] : []),
    `${nodes} ${nodes === 1 ? 'node' : 'nodes'}`,
    `${ms.toFixed(0)} ms`,
  ];
  return `${[result, ...line].join(' ')} (${notes.join(', ')})`;
}

export async function solvePositions(source: string | undefined, flags: SolveFlags): Promise<void> {
  const { mode, rule = 'freestyle', size, shorten, json } = flags;
  const engine = await createLocalEngine(nodeHost, { backend: flags.backend });
  let count = 0;

  async function print(query: PositionQuery): Promise<void> {
    const solution = await engine.solve({ ...query, mode, shorten, limits: { timeMs: flags.ms } });
    const ms = Math.round(solution.ms * 100) / 100;
    console.log(json ? JSON.stringify({ ...solution, ms }) : describe(solution));
  }

  /** A bad position still gets a line of output, so that the answers stay beside their positions. */
  async function printOrExplain(query: PositionQuery, isTooLong: boolean = false): Promise<void> {
    count++;
    try {
      if (isTooLong) throw new Error(`It is longer than ${MAX_LINE_LENGTH} characters.`);
      await print(query);
    } catch (error) {
      console.error(`error: Position ${count}: ${messageOf(error)}`);
      console.log(json ? JSON.stringify({ error: messageOf(error) }) : 'error');
      process.exitCode = 1;
    }
  }

  if (source === undefined) {
    if (process.stdin.isTTY) console.error('Type a position on each line. Ctrl+D ends.');
    const queue = new Queue();
    readLines(process.stdin, {
      onLine: (position, isTooLong) =>
        void queue.run(() => printOrExplain({ position, rule, size }, isTooLong)),
    });
  } else if (isFileOrLink(source)) {
    for (const game of await openGames(source, flags)) {
      await printOrExplain({ position: subjectOf(game), rule: game.rule });
    }
  } else {
    await print({ position: source, rule, size });
  }
}
