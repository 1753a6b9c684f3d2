import { extname } from 'node:path';
import type { Command } from 'commander';
import { PICTURE_FORMATS } from '../../lib/pictures/formats.ts';
import { WRITE_FORMATS } from '../../lib/records/write-formats.ts';
import { choiceOption, recordOptions } from '../flags.ts';
import { recordArgument } from '../record-argument.ts';
import type { ConvertFlags } from './run.ts';

const FORMATS = [...WRITE_FORMATS, ...PICTURE_FORMATS, 'link'] as const;

function formatOf(out: string = ''): ConvertFlags['to'] {
  const extension = extname(out).slice(1).toLowerCase();
  const format = extension === 'txt' ? 'moves' : FORMATS.find((each) => each === extension);
  if (format) return format;
  throw new Error(`Choose a format with --to, or with the ending of --out: ${FORMATS.join(', ')}.`);
}

export function registerConvert(program: Command): void {
  const command = program
    .command('convert')
    .description('write a game record in another format, or as a picture or a link')
    .addArgument(
      recordArgument('<record...>', 'a file, moves such as h8i9h7, or a link; - is standard input'),
    )
    .addOption(choiceOption('--to <format>', 'what to write (default: as --out ends)', FORMATS))
    .option('--out <file>', 'where to write it (default: standard output)')
    .action(async (file: string, flags: Partial<ConvertFlags>) =>
      (await import('./run.ts')).convert(file, { ...flags, to: flags.to ?? formatOf(flags.out) }),
    );
  for (const option of recordOptions()) command.addOption(option);
}
