import type { Command } from 'commander';
import { backendOption } from '../flags.ts';
import type { BenchFlags } from './run.ts';

export function registerBench(program: Command): void {
  program
    .command('bench')
    .description('time the same searches on each build of the engine')
    .addOption(backendOption('only this build'))
    .option('--json', 'print the results as JSON')
    .action(async (flags: BenchFlags) => (await import('./run.ts')).benchBackends(flags));
}
