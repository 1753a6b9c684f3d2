import { type Command, Option } from 'commander';
import { MAX_THREADS } from '../../lib/engine/validate.ts';
import type { Seat } from '../../lib/game/seat.ts';
import { assignments, DAY_MS, wholeNumber } from '../flags.ts';
import type { SideSettings } from './settings.ts';

const DEFAULT_MOVE_MS = 200;

const NUMBERS = {
  ms: {
    about: `time for each move, in ms (${DEFAULT_MOVE_MS} if no limit is set)`,
    min: 1,
    max: DAY_MS,
  },
  clock: { about: 'time for the whole game, in ms', min: 1, max: DAY_MS },
  increment: { about: 'time that each move adds to the clock, in ms', min: 0, max: 3_600_000 },
  nodes: { about: 'nodes for each move', min: 1, max: 1e12 },
  depth: { about: 'depth for each move', min: 1, max: 200 },
  threads: { about: 'threads for each engine', min: 1, max: MAX_THREADS },
};

/** Adds `--ms` for both engines, `--ms1` and `--ms2` for one, and so on. */
export function addSideFlags(command: Command): void {
  command.optionsGroup('For both engines, or for one with 1 or 2 added (--ms1, --nodes2):');
  const add = (name: string, value: string, about: string, parse: Option['parseArg']): void => {
    for (const suffix of ['', '1', '2']) {
      const option = new Option(`--${name}${suffix} <${value}>`, about).hideHelp(suffix !== '');
      option.parseArg = parse;
      command.addOption(option);
    }
  };
  for (const [name, { about, min, max }] of Object.entries(NUMBERS)) {
    add(name, 'n', about, wholeNumber(min, max) as Option['parseArg']);
  }
  const parseInfo = assignments(String, 'key=value') as Option['parseArg'];
  add('info', 'key=value', 'a further INFO command; repeatable', parseInfo);
}

export function sideFromFlags(command: string, seat: Seat, flags: object): SideSettings {
  const values = flags as Record<string, unknown>;
  const numbers: Pick<SideSettings, keyof typeof NUMBERS> = Object.fromEntries(
    Object.keys(NUMBERS).map((name) => [name, values[`${name}${seat + 1}`] ?? values[name]]),
  );
  const { ms, clock, increment, nodes, depth } = numbers;
  if (command.trim() === '') throw new Error(`The command of engine ${seat + 1} is empty.`);
  if (increment !== undefined && clock === undefined) {
    throw new Error(`Engine ${seat + 1} has an increment but no --clock.`);
  }
  return {
    command: command.trim(),
    ...numbers,
    ms: (clock ?? nodes ?? depth) ? ms : (ms ?? DEFAULT_MOVE_MS),
    info: Object.assign({}, values.info, values[`info${seat + 1}`]),
  };
}
