import type { Command } from 'commander';
import { backendOption, recordOptions, wholeNumber } from '../flags.ts';
import type { ReviewFlags } from './run.ts';

export function registerReview(program: Command): void {
  const command = program
    .command('review')
    .description('judge each move of a game, and name the one that lost it')
    .argument('<file>', 'a record in any format that convert reads; - is standard input')
    .option('--ms <n>', 'milliseconds for each move (default: 180)', wholeNumber(1, 600_000))
    .addOption(backendOption('the build of the engine'))
    .option('--json', 'print the review as JSON')
    .action(async (file: string, flags: ReviewFlags) =>
      (await import('./run.ts')).review(file, flags),
    );
  for (const option of recordOptions()) command.addOption(option);
}
