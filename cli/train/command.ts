import type { Command } from 'commander';
import { workersOption } from '../arena/flags.ts';
import { MAX_SEED, wholeNumber } from '../flags.ts';
import type { TrainFlags } from './run.ts';

export function registerTrain(program: Command): void {
  program
    .command('train')
    .description('learn weights from self-play; run it again to resume')
    .option('--dir <folder>', 'where the run is kept', 'training')
    .option('--from <file>', 'a weight file that a new run goes on from (default: from nothing)')
    .option('--generations <n>', 'stop after this generation', wholeNumber(1, 1000), 10)
    .option('--games <n>', 'games of self-play a generation', wholeNumber(1, 1e7), 10_000)
    .option('--nodes <n>', 'nodes a move', wholeNumber(100, 1e8), 3000)
    .option('--window <n>', 'fit to this many of the latest games', wholeNumber(1, 2e6), 100_000)
    .option('--passes <n>', 'passes over those games', wholeNumber(1, 1000), 3)
    .option('--match-games <n>', 'games against the champion', wholeNumber(2, 1e6), 300)
    .option('--seed <n>', 'the seed of a new run (default: 1)', wholeNumber(0, MAX_SEED))
    .addOption(workersOption())
    .action(async (flags: TrainFlags) => (await import('./run.ts')).train(flags));
}
