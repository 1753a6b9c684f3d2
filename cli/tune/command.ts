import type { Command } from 'commander';
import { MAX_SEED, wholeNumber } from '../flags.ts';
import { workersOption } from '../arena/flags.ts';
import type { TuneFlags } from './run.ts';

export function registerTune(program: Command): void {
  program
    .command('tune')
    .description("tune the search's parameters by SPSA; run it again to resume")
    .argument('[names...]', 'the parameters to tune (default: all)')
    .option('--state <file>', 'where the run is kept', 'training/tune.json')
    .option('--rounds <n>', 'rounds of eight games', wholeNumber(1, 1e6), 1000)
    .option('--nodes <n>', 'nodes a move', wholeNumber(100, 1e8), 5000)
    .option('--weights <file>', 'a weight file, in place of the shipped one')
    .option('--seed <n>', 'the seed of the games', wholeNumber(0, MAX_SEED), 1)
    .addOption(workersOption())
    .action(async (names: string[], flags: TuneFlags) =>
      (await import('./run.ts')).tune(names, flags),
    );
}
