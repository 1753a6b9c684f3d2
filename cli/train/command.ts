import { type Command, InvalidArgumentError, Option } from 'commander';
import { workersOption } from '../arena/flags.ts';
import { MAX_SEED, parseDecimal, wholeNumber } from '../flags.ts';
import type { FitFlags, SelfPlayFlags } from './apart.ts';
import { DEFAULT_RATE } from './defaults.ts';
import type { TrainFlags } from './run.ts';

function count(flags: string, about: string, least: number, most: number, usual: number): Option {
  return new Option(flags, about).argParser(wholeNumber(least, most)).default(usual);
}

function parseRate(text: string): number {
  const rate = parseDecimal(text) ?? 0;
  if (rate > 0 && rate <= 0.1) return rate;
  throw new InvalidArgumentError('Use a number above 0 and up to 0.1.');
}

const nodesOption = (): Option => count('--nodes <n>', 'nodes a move', 100, 1e8, 3000);
const passesOption = (): Option => count('--passes <n>', 'passes over those games', 1, 1000, 3);
const windowOption = (): Option =>
  count('--window <n>', 'fit to this many of the latest games', 1, 2e6, 100_000);

export function registerTrain(program: Command): void {
  program
    .command('train')
    .description('learn weights from self-play; run it again to resume')
    .option('--dir <folder>', 'where the run is kept', 'training')
    .option('--from <file>', 'a weight file that a new run goes on from (default: from nothing)')
    .addOption(count('--generations <n>', 'stop after this generation', 1, 1000, 10))
    .addOption(count('--games <n>', 'games of self-play a generation', 1, 1e7, 10_000))
    .addOption(nodesOption())
    .addOption(windowOption())
    .addOption(passesOption())
    .addOption(count('--match-games <n>', 'games against the champion', 2, 1e6, 300))
    .option('--seed <n>', 'the seed of a new run (default: 1)', wholeNumber(0, MAX_SEED))
    .addOption(workersOption())
    .action(async (flags: TrainFlags) => (await import('./run.ts')).train(flags));

  program
    .command('selfplay')
    .description('only play games for training; run it again to resume')
    .argument('<folder>', 'where the games are kept')
    .addOption(
      count('--games <n>', 'how many the folder is to hold, rounded up to 50s', 1, 1e7, 10_000),
    )
    .addOption(nodesOption())
    .option('--weights <file>', 'a weight file, in place of the shipped one')
    .addOption(count('--seed <n>', 'the seed of the games', 0, MAX_SEED, 1))
    .addOption(workersOption())
    .action(async (folder: string, flags: SelfPlayFlags) =>
      (await import('./apart.ts')).selfPlay(folder, flags),
    );

  program
    .command('fit')
    .description('only fit weights, to games of self-play')
    .argument('<folders...>', 'the folders of games, oldest first')
    .requiredOption('--out <file>', 'the weight file to write')
    .option('--from <file>', 'a weight file to go on from (default: random weights)')
    .addOption(windowOption())
    .addOption(passesOption())
    .option('--rate <n>', 'the peak rate of learning', parseRate, DEFAULT_RATE)
    .addOption(count('--seed <n>', 'the seed of the weights and the order', 0, MAX_SEED, 1))
    .action(async (folders: string[], flags: FitFlags) =>
      (await import('./apart.ts')).fitToFolders(folders, flags),
    );
}
