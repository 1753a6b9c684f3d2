import { Command } from 'commander';
import { registerBench } from './bench/command.ts';
import { registerConvert } from './convert/command.ts';
import { messageOf } from './failure.ts';
import { registerMatch } from './match/command.ts';
import { registerEngine } from './protocol/command.ts';
import { registerReview } from './review/command.ts';
import { registerServe } from './serve/command.ts';
import { registerSolve } from './solve/command.ts';
import { registerTrain } from './train/command.ts';
import { registerTune } from './tune/command.ts';
import { VERSION } from './version.ts';

/** Each command imports its real work only when it runs, so that all of them start quickly. */
const COMMANDS: ((program: Command) => void)[] = [
  registerServe,
  registerEngine,
  registerSolve,
  registerReview,
  registerConvert,
  registerMatch,
  registerBench,
  registerTrain,
  registerTune,
];

function exitWith(error: unknown): never {
  // A reader that has gone away, as in `wuzi bench | head -1`, wants no more and is no failure.
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'EPIPE') process.exit();
  console.error(`error: ${messageOf(error)}`);
  process.exit(1);
}

export async function run(args: readonly string[]): Promise<void> {
  process.on('uncaughtException', exitWith);
  const program = new Command('wuzi')
    .description('Play and study gomoku and renju.')
    .version(VERSION)
    .helpCommand(true)
    .configureOutput({ outputError: (text, write) => write(`${messageOf(text)}\n`) });
  for (const register of COMMANDS) register(program);
  await program.parseAsync(args, { from: 'user' }).catch(exitWith);
}
