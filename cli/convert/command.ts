import type { Command } from 'commander';
import { PICTURE_FORMATS } from '../../lib/pictures/formats.ts';
import { WRITE_FORMATS } from '../../lib/records/write-formats.ts';
import { choiceOption, recordOptions } from '../flags.ts';
import type { ConvertFlags } from './run.ts';

export function registerConvert(program: Command): void {
  const formats = [...WRITE_FORMATS, ...PICTURE_FORMATS, 'link'];
  const command = program
    .command('convert')
    .description('write a game record in another format, or as a picture or a link')
    .argument('<file>', 'psq, rec, SGF, lib, pos, sav, rif, or a list; - is standard input')
    .addOption(choiceOption('--to <format>', 'the format to write', formats).makeOptionMandatory())
    .option('--out <file>', 'where to write it (default: standard output)')
    .action(async (file: string, flags: ConvertFlags) =>
      (await import('./run.ts')).convert(file, flags),
    );
  for (const option of recordOptions()) command.addOption(option);
}
