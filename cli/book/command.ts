import type { Command } from 'commander';
import { BOOK_RULES } from '../../lib/book/scope.ts';
import { choiceOption, ruleOption, sizeOption, wholeNumber } from '../flags.ts';
import { recordArgument } from '../record-argument.ts';
import type { GrowFlags } from './run.ts';
import type { ShowFlags } from './show.ts';

export function registerBook(program: Command): void {
  program
    .command('book')
    .description('list the opening book’s moves in a position, best first')
    .addArgument(
      recordArgument('[position...]', 'moves such as h8i9j7, or stones such as h8j7/i9/w').default(
        '',
      ),
    )
    .addOption(ruleOption().default('freestyle'))
    .addOption(sizeOption())
    .option('--book <file>', 'a book file in place of the shipped one')
    .option('--json', 'print JSON')
    .action(async (position: string, flags: ShowFlags) =>
      (await import('./show.ts')).showMoves(position, flags),
    );

  program
    .command('grow-book')
    .description('grow an opening book from the engine’s searches, or go on growing it')
    .argument('<file>', 'the book, which is begun if it does not exist')
    .option('--meganodes <n>', 'millions of nodes to search', wholeNumber(1, 1e9), 1000)
    .addOption(choiceOption('--rule <name>', 'one rule alone (default: all)', BOOK_RULES))
    .option('--weights <file>', 'a weight file in place of the shipped one')
    .option('--refresh', 'first search again what other weights found, and keep the proofs')
    .action(async (file: string, flags: GrowFlags) =>
      (await import('./run.ts')).growBookFile(file, flags),
    );
}
