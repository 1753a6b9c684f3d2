import { Option, type Command } from 'commander';
import { OPENING_RULES } from '../../lib/game/opening-rule.ts';
import { backendOption, choiceOption, recordOptions, wholeNumber } from '../flags.ts';
import { recordArgument } from '../record-argument.ts';
import type { ReviewFlags } from './run.ts';

export function registerReview(program: Command): void {
  const command = program
    .command('review')
    .description('judge each move of a game, and name the one that lost it')
    .addArgument(
      recordArgument('<record...>', 'a file, moves such as h8i9h7, or a link; - is standard input'),
    )
    .option('--line <moves>', 'the moves that lead into a variation (default: the main line)')
    .addOption(
      choiceOption('--opening <name>', 'the opening rule; by default the file’s', OPENING_RULES),
    )
    .option('--nodes <n>', 'the work for each move (default: 90000)', wholeNumber(1, 1e9))
    .addOption(
      new Option('--ms <n>', 'the work for each move, as a typical core’s milliseconds')
        .argParser(wholeNumber(1, 600_000))
        .conflicts('nodes'),
    )
    .addOption(backendOption('the build of the engine'))
    .option('--json', 'print the review as JSON')
    .action(async (file: string, flags: ReviewFlags) =>
      (await import('./run.ts')).review(file, flags),
    );
  for (const option of recordOptions()) command.addOption(option);
}
