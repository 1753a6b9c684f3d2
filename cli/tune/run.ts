import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { createLocalEngine } from '../../lib/engine/local.ts';
import type { Parameters } from '../../lib/engine/parameters.ts';
import { nodeHost } from '../../platform/node/host.ts';
import { readWhole } from '../input-file.ts';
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

async function builtInValues(
  names: readonly string[],
): Promise<{ all: Parameters; start: Parameters }> {
  const engine = await createLocalEngine(nodeHost, { hashMb: 1 });
  const all = engine.parameters;
  if (names.length === 0) return { all, start: all };
  const start = Object.fromEntries(names.map((name) => [name, all[name]]));
  // This changes nothing, but refuses an unknown name.
  engine.setParameters(start);
  return { all, start };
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
  return state;
}

/** A run outlives a version that removes parameters, and a run of all of them one that adds some. */
function tunesOthers(state: TuneState, names: readonly string[], all: Parameters): boolean {
  const tuned = Object.keys(state.values).filter((name) => name in all);
  return names.length > 0 && tuned.sort().join() !== [...new Set(names)].sort().join();
}

export async function tune(names: readonly string[], flags: TuneFlags): Promise<void> {
  const { rounds, nodes, weights: weightsPath, seed, workers } = flags;
  const { all, start } = await builtInValues(names);
  mkdirSync(dirname(flags.state), { recursive: true });
  hold(flags.state);
  const state = readState(flags.state, start);
  if (tunesOthers(state, names, all))
    throw new Error(`The run in ${flags.state} tunes other parameters.`);
  state.values = Object.fromEntries(
    Object.entries(start).map(([name, value]) => [name, state.values[name] ?? value]),
  );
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
