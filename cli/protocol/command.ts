import type { Command } from 'commander';
import { MAX_THREADS } from '../../lib/engine/validate.ts';
import { CLASSIC_PLAYERS } from '../../lib/players/classic/names.ts';
import { assignments, backendOption, MAX_SEED, parseDecimal, wholeNumber } from '../flags.ts';
import type { EngineFlags } from './run.ts';

const EXAMPLE = `
Add pbrain-wuzi to a Gomocup manager, or type commands:
  START 15               an empty 15×15 board
  INFO rule 4            renju; 0 is freestyle and 1 standard
  INFO timeout_turn 500  milliseconds for a move
  BEGIN                  the engine moves first
  TURN 7,7               your move, as X,Y from 0 at the top left
  END                    exit`;

export function registerEngine(program: Command): void {
  program
    .command('engine')
    .description('speak the Gomocup protocol on standard input and output')
    .addOption(backendOption('the build of the engine').default('auto'))
    .option('--level <level>', `1 to 10, or ${CLASSIC_PLAYERS.join(', ')} (default: full strength)`)
    .option('--threads <n>', 'threads, until INFO thread_num', wholeNumber(1, MAX_THREADS), 1)
    .option(
      '--seed <n>',
      'makes its choices repeatable (default: random)',
      wholeNumber(0, MAX_SEED),
    )
    .option('--no-book', 'search in the opening too')
    .option('--weights <file>', 'a weight file in place of the shipped one')
    .option(
      '--param <name=value>',
      'overrides a search parameter; repeatable',
      assignments(parseDecimal, 'name=number'),
    )
    .addHelpText('after', EXAMPLE)
    .action(async (flags: EngineFlags) => (await import('./run.ts')).runEngine(flags));
}
