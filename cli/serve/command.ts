import type { Command } from 'commander';
import { quote } from '../failure.ts';
import { wholeNumber } from '../flags.ts';

const DEFAULT_PORT = 5555;

interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
}

function explainStray(word: string): string {
  return /^\d+$/.test(word)
    ? `A port needs its flag, as in --port ${word}.`
    : `There is no command ${quote(word)}; try wuzi --help.`;
}

export function registerServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the app and print its URL (the default command)')
    .option('--port <n>', 'the port; 0 takes a free one', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--data <folder>', "the server's data; unused, since games are kept in the browser")
    // As the default command it also receives every mistyped one.
    .allowExcessArguments()
    .action(async ({ port, host, data }: ServeFlags, { args }: Command) => {
      if (args.length > 0) throw new Error(explainStray(args[0]));
      const { serve } = await import('../../server/serve.ts');
      console.log((await serve({ port, host })).url);
      if (data !== undefined) console.error('Games are kept in the browser, so --data is unused.');
    });
}
