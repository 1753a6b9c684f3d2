import type { Command } from 'commander';
import { quote } from '../failure.ts';
import { wholeNumber } from '../flags.ts';

const DEFAULT_PORT = 5555;

export function registerServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the app and print its URL (the default command)')
    .option('--port <n>', 'the port; 0 takes a free one', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    // As the default command it also receives every mistyped one.
    .allowExcessArguments()
    .action(async (address: { port: number; host: string }, { args }: Command) => {
      if (args.length > 0)
        throw new Error(`There is no command ${quote(args[0])}; try wuzi --help.`);
      const { serve } = await import('../../server/serve.ts');
      console.log((await serve(address)).url);
    });
}
