import { availableParallelism } from 'node:os';
import { Option } from 'commander';
import { MAX_THREADS } from '../../lib/engine/validate.ts';
import { wholeNumber } from '../flags.ts';

export function workersOption(): Option {
  return new Option('--workers <n>', 'how many games to play at once')
    .argParser(wholeNumber(1, MAX_THREADS))
    .default(availableParallelism(), 'every core');
}
