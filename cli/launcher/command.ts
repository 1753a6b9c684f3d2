import { Argument, type Command } from 'commander';
import type { LauncherFlags } from './run.ts';
import { MANAGERS, type Manager } from './scripts.ts';

export function registerLauncher(program: Command): void {
  program
    .command('launcher')
    .description('write the file by which Piskvork or Yixin-Board starts the engine')
    .addArgument(new Argument('<program>', 'the program that will start it').choices(MANAGERS))
    .argument('[folder]', 'where to write it; for Yixin-Board, its own folder', '.')
    .option('--level <level>', 'as for wuzi engine (default: full strength)')
    .option('--force', 'replace a file of that name')
    .action(async (manager: Manager, folder: string, flags: LauncherFlags) =>
      (await import('./run.ts')).writeLauncher(manager, folder, flags),
    );
}
