import type { Command } from 'commander';
import {
  assignments,
  backendOption,
  MAX_SEED,
  MAX_THREADS,
  parseDecimal,
  wholeNumber,
} from '../flags.ts';
import type { EngineFlags } from './run.ts';

export function registerEngine(program: Command): void {
  program
    .command('engine')
    .description('speak the Gomocup protocol on standard input and output')
    .addOption(backendOption('the build of the engine').default('auto'))
    .option('--level <level>', '1 to 10, or a classic player (default: full strength)')
    .option('--threads <n>', 'threads, until INFO thread_num', wholeNumber(1, MAX_THREADS), 1)
    .option(
      '--seed <n>',
      'makes its choices repeatable (default: random)',
      wholeNumber(0, MAX_SEED),
    )
    .option('--weights <file>', 'a weight file in place of the shipped one')
    .option(
      '--param <name=value>',
      'overrides a search parameter; repeatable',
      assignments(parseDecimal, 'name=number'),
    )
    .action(async (flags: EngineFlags) => (await import('./run.ts')).runEngine(flags));
}
