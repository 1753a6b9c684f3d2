import type { Command } from 'commander';
import { SOLVE_MODES } from '../../lib/engine/api.ts';
import { backendOption, choiceOption, DAY_MS, recordOptions, wholeNumber } from '../flags.ts';
import { recordArgument } from '../record-argument.ts';
import type { SolveFlags } from './run.ts';

export function registerSolve(program: Command): void {
  const mode = choiceOption('--mode <name>', 'vcf wins by fours, vct by any threats', SOLVE_MODES);
  const command = program
    .command('solve')
    .description('prove a forced win for the side to move')
    .addArgument(
      recordArgument(
        '[position...]',
        'moves such as h8i9h7, stones such as h8h7/i9/w, or a record file (default: a position on each line of standard input)',
      ),
    )
    .addOption(mode.default('vct'))
    .option('--ms <n>', 'milliseconds for each position', wholeNumber(1, DAY_MS), 10_000)
    .option('--no-shorten', 'answer with the first proof, whose line may be long')
    .addOption(backendOption('the build of the engine'))
    .option('--json', 'print a line of JSON for each position')
    .action(async (position: string | [], flags: SolveFlags) =>
      (await import('./run.ts')).solvePositions(
        typeof position === 'string' ? position : undefined,
        flags,
      ),
    );
  for (const option of recordOptions()) command.addOption(option);
}
