import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { createLocalEngine } from '../../lib/engine/local.ts';
import type { Parameters } from '../../lib/engine/parameters.ts';
import { nodeHost } from '../../platform/node/host.ts';
import { readSavedState } from '../saved-state.ts';
import { hold } from '../hold.ts';
import { inArenas } from '../arena/pool.ts';
import { status, trackProgress } from '../arena/progress.ts';
import { randomStream } from '../arena/random.ts';
import { variantFor } from '../arena/variants.ts';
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
  const engine = await createLocalEngine(nodeHost, { hashMb: 1 });
  const all = engine.parameters;
  // This changes nothing, but refuses an unknown name.
  engine.setParameters(pick(all, names));
  return all;
}

function pick(values: Parameters, names: readonly string[]): Parameters {
  return Object.fromEntries(names.map((name) => [name, values[name]]));
}

/** A run keeps its parameters, less any that a later version has removed. */
function openRun(path: string, names: readonly string[], all: Parameters): TuneState {
  const saved = readSavedState(path, { of: 'a tuning run', version: 1, schema: stateSchema });
  if (!saved) return { version: 1, rounds: 0, values: names.length > 0 ? pick(all, names) : all };
  const tuned = Object.keys(saved.values).filter((name) => name in all);
  if (names.length > 0 && !isDeepStrictEqual(new Set(names), new Set(tuned))) {
    throw new Error(`The run in ${path} tunes other parameters.`);
  }
  return { ...saved, values: pick(saved.values, tuned) };
}

export async function tune(names: readonly string[], flags: TuneFlags): Promise<void> {
  const { rounds, nodes, weights: weightsPath, seed, workers } = flags;
  const all = await builtInValues(names);
  mkdirSync(dirname(flags.state), { recursive: true });
  hold(flags.state);
  const state = openRun(flags.state, names, all);
  const start = pick(all, Object.keys(state.values));
  const left = Array.from({ length: rounds }, (_, round) => round).slice(state.rounds);
  const showProgress = trackProgress('Tuning', left.length);
  await inArenas(workers, left, async (arena, round) => {
    const trial = nextTrial(state.values, start, randomStream(seed, `nudges ${round}`));
    const points = await arena.duel({
      seed,
      name: `tune ${round}`,
      challenger: { weightsPath, parameters: trial.plus },
      champion: { weightsPath, parameters: trial.minus },
      variant: variantFor(round),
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
