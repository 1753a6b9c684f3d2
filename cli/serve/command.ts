import { InvalidArgumentError, type Command } from 'commander';
import { LIMITS } from '../../lib/online/limits.ts';
import { wholeNumber } from '../flags.ts';
import type { ServeFlags } from './run.ts';

const DEFAULT_PORT = 5555;

function addOrigin(text: string, earlier: string[] = []): string[] {
  const origin = URL.canParse(text) ? new URL(text).origin : 'null';
  if (origin === 'null') throw new InvalidArgumentError('Use the form https://wuzi.example.');
  return [...earlier, origin];
}

export function registerServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the app, host online games, and print the URL (the default command)')
    .option('--port <n>', 'the port; 0 takes a free one', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets friends in', '127.0.0.1')
    .option(
      '--data <folder>',
      'where games are stored (default: DATABASE_URL if it is set, or ~/.local/share/wuzi)',
    )
    .option(
      '--origin <url>',
      'the public address, if a proxy changes the Host header; repeatable',
      addOrigin,
    )
    .option(
      '--grace <seconds>',
      'how long a player may stay away',
      wholeNumber(1, 86_400),
      LIMITS.graceMs / 1000,
    )
    .action(async (flags: ServeFlags) => (await import('./run.ts')).runServer(flags));
}
