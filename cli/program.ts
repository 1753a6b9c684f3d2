import { Command } from 'commander';
import { registerBench } from './bench/command.ts';
import { registerBook } from './book/command.ts';
import { registerConvert } from './convert/command.ts';
import { messageOf, quote } from './failure.ts';
import { registerLauncher } from './launcher/command.ts';
import { registerMatch } from './match/command.ts';
import { registerEngine } from './protocol/command.ts';
import { registerReview } from './review/command.ts';
import { registerServe } from './serve/command.ts';
import { registerSolve } from './solve/command.ts';
import { registerTools } from './tools/command.ts';
import { registerTrain } from './train/command.ts';
import { registerTune } from './tune/command.ts';
import { VERSION } from './version.ts';

/** Each command imports its real work only when it runs, so that all of them start quickly. */
const COMMANDS: ((program: Command) => void)[] = [
  registerServe,
  registerEngine,
  registerLauncher,
  registerSolve,
  registerTools,
  registerReview,
  registerBook,
  registerConvert,
  registerMatch,
  registerBench,
  registerTrain,
  registerTune,
];

const EXAMPLES = `
Examples:
  wuzi --port 8080
  wuzi solve h8a1i8a3j8a5 --mode vcf
  wuzi convert game.psq --out game.sgf
  wuzi match "wuzi engine --level 5" "wuzi engine --level 4" --games 20

"wuzi help COMMAND" lists a command's flags.`;

/** Commander would hand a mistyped command to the default one, which would blame its flags. */
function checkCommand(program: Command, [first, second]: readonly string[]): void {
  const port = first === 'serve' ? second : first;
  if (/^\d+$/.test(port ?? '')) throw new Error(`A port needs its flag, as in --port ${port}.`);
  const word = first === 'help' ? second : first;
  if (word === undefined || word === 'help' || word.startsWith('-')) return;
  if (program.commands.some((command) => command.name() === word)) return;
  throw new Error(`There is no command ${quote(word)}; try wuzi --help.`);
}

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
    .addHelpText('after', EXAMPLES)
    .configureOutput({ outputError: (text, write) => write(`${messageOf(text)}\n`) });
  for (const register of COMMANDS) register(program);
  try {
    checkCommand(program, args);
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    exitWith(error);
  }
}
