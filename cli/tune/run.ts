import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { createLocalEngine } from '../../lib/engine/local.ts';
import type { Parameters } from '../../lib/engine/parameters.ts';
import { TRAINED_RULES } from '../../lib/engine/trainer.ts';
import { nodeHost } from '../../platform/node/host.ts';
import { readWhole } from '../input-file.ts';
import { inArenas } from '../arena/pool.ts';
import { status, trackProgress } from '../arena/progress.ts';
import { randomStream } from '../arena/random.ts';
import { writeWhole } from '../write-whole.ts';
import { afterTrial, nextTrial, rounded } from './spsa.ts';

export interface TuneFlags {
  readonly state: string;
  readonly rounds: number;
  readonly nodes: number;
  readonly weights?: string;
  readonly seed: number;
  readonly workers: number;
}

const PAIRS_PER_ROUND = 4;

const stateSchema = v.object({
  version: v.literal(1),
  rounds: v.pipe(v.number(), v.integer()),
  values: v.record(v.string(), v.number()),
});

type TuneState = v.InferOutput<typeof stateSchema>;

async function builtInValues(names: readonly string[]): Promise<Parameters> {
  const { parameters } = await createLocalEngine(nodeHost, { hashMb: 1 });
  const unknown = names.find((name) => !Object.hasOwn(parameters, name));
  if (unknown !== undefined) {
    const known = Object.keys(parameters).join(', ');
    throw new Error(`There is no search parameter "${unknown}": choose from ${known}.`);
  }
  const isChosen = ([name]: [string, number]): boolean =>
    names.length === 0 || names.includes(name);
  return Object.fromEntries(Object.entries(parameters).filter(isChosen));
}

function readState(path: string, start: Parameters): TuneState {
  if (!existsSync(path)) return { version: 1, rounds: 0, values: start };
  const text = new TextDecoder().decode(readWhole(path));
  let state: TuneState;
  try {
    state = v.parse(stateSchema, JSON.parse(text));
  } catch (cause) {
    throw new Error(`${path} is damaged, or is not the state of a tuning run.`, { cause });
  }
  if (Object.keys(state.values).join() !== Object.keys(start).join()) {
    throw new Error(`The run in ${path} tunes other parameters.`);
  }
  return state;
}

export async function tune(names: readonly string[], flags: TuneFlags): Promise<void> {
  const { rounds, nodes, weights: weightsPath, seed, workers } = flags;
  const start = await builtInValues(names);
  const state = readState(flags.state, start);
  const left = Array.from({ length: rounds }, (_, round) => round).slice(state.rounds);
  const showProgress = trackProgress('Tuning', left.length);
  await inArenas(workers, left, async (arena, round) => {
    const trial = nextTrial(state.values, start, randomStream(seed, `nudges ${round}`));
    const points = await arena.duel({
      seed,
      name: `tune ${round}`,
      challenger: { weightsPath, parameters: trial.plus },
      champion: { weightsPath, parameters: trial.minus },
      rule: TRAINED_RULES[round % TRAINED_RULES.length],
      limits: { nodes },
      pairs: PAIRS_PER_ROUND,
    });
    const lead = points.reduce((sum, pair) => sum + pair - 1, 0);
    state.values = afterTrial(state.values, trial, lead, round / rounds);
    state.rounds++;
    writeWhole(flags.state, JSON.stringify(state));
    showProgress(state.rounds - left[0]);
  });
  status.clear();
  for (const [name, value] of Object.entries(rounded(state.values)))
    console.log(`${name}=${value}`);
}
