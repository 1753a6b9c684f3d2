import type { Command } from 'commander';
import { MAX_SIZE } from '../../lib/rules/position.ts';
import { backendOption, DAY_MS, recordOptions, wholeNumber } from '../flags.ts';
import { recordArgument } from '../record-argument.ts';
import type { ToolName, ToolFlags } from './run.ts';

function addTool(program: Command, name: ToolName, about: string): Command {
  const command = program
    .command(name)
    .description(about)
    .addArgument(
      recordArgument(
        '<position...>',
        'moves such as h8i9h7, stones such as h8h7/i9/w, a record file or a link',
      ),
    )
    .option('--ms <n>', 'milliseconds in all (default: 10000)', wholeNumber(1, DAY_MS))
    .option('--nodes <n>', 'nodes in all, for a repeatable answer', wholeNumber(1, 1e12))
    .addOption(backendOption('the build of the engine'))
    .option('--json', 'print the answer as JSON')
    .action(async (position: string, flags: ToolFlags) =>
      (await import('./run.ts')).runTool(name, position, flags),
    );
  for (const option of recordOptions()) command.addOption(option);
  return command;
}

export function registerTools(program: Command): void {
  addTool(program, 'grade', 'grade every sensible move, with symmetric ones merged').option(
    '--top <n>',
    'print only the best n',
    wholeNumber(1, MAX_SIZE ** 2),
  );
  addTool(program, 'defend', 'list every move that is not proven to lose');
  addTool(program, 'balance', 'find the move that leaves the game most even').option(
    '--pair',
    'find a move and a reply',
  );
}
