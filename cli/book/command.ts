import type { Command } from 'commander';
import { ruleOption, sizeOption } from '../flags.ts';
import type { ShowFlags } from './show.ts';

export function registerBook(program: Command): void {
  program
    .command('book')
    .description('list the opening book’s moves in a position, best first')
    .argument('[position]', 'moves such as h8i9j7, or stones such as h8j7/i9/w', '')
    .addOption(ruleOption().default('freestyle'))
    .addOption(sizeOption())
    .option('--book <file>', 'a book file in place of the shipped one')
    .option('--json', 'print JSON')
    .action(async (position: string, flags: ShowFlags) =>
      (await import('./show.ts')).showMoves(position, flags),
    );
}
