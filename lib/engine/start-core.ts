import type { Backend, EngineOptions } from './api.ts';
import { backendsFor } from './backends.ts';
import {
  type Core,
  createWasmMemory,
  FIXED_BYTES,
  instantiateJs,
  instantiateWasm,
  THREAD_BYTES,
} from './core.ts';
import { EngineError } from './error.ts';
import type { EngineHost } from './host.ts';
import { writeParameters } from './parameters.ts';
import { tableBytesWithin } from './table-size.ts';
import { Team } from './team.ts';
import { DEFAULT_HASH_MB } from './validate.ts';
import { installWeights } from './weights.ts';

export interface StartedCore {
  readonly backend: Backend;
  readonly core: Core;
  readonly team: Team;
  /** The room for the transposition table, which follows the fixed part of the memory. */
  readonly tableBytes: number;
}

interface LoadedBuild {
  readonly backend: Backend;
  readonly core: Core;
  readonly helpers: number;
  readonly module?: WebAssembly.Module;
}

async function loadBuild(
  host: EngineHost,
  backend: Backend,
  threads: number,
  bytes: number,
): Promise<LoadedBuild> {
  if (backend === 'js') {
    return { backend, core: await instantiateJs(await host.loadJs(), bytes), helpers: 0 };
  }
  const helpers = backend === 'simd' && host.spawnHelper ? threads - 1 : 0;
  const binary = await host.loadWasm(helpers > 0 ? 'threads' : backend);
  const module = await WebAssembly.compile(binary as BufferSource);
  const memory = createWasmMemory(bytes + helpers * THREAD_BYTES, helpers > 0);
  return { backend, core: await instantiateWasm(module, memory), helpers, module };
}

/** A browser can have WebAssembly and still refuse to compile it, as under a security policy. */
async function loadFastestBuild(
  host: EngineHost,
  { backend = 'auto', threads = 1 }: EngineOptions,
  bytes: number,
): Promise<LoadedBuild> {
  let failure: unknown;
  for (const candidate of backendsFor(backend)) {
    try {
      return await loadBuild(host, candidate, threads, bytes);
    } catch (error) {
      if (error instanceof EngineError) throw error;
      failure = error;
    }
  }
  throw new EngineError('load-failed', `The engine could not start (${String(failure)}).`);
}

/** Loads a build with its weights, its table and its threads. The options must be valid. */
export async function startCore(host: EngineHost, options: EngineOptions): Promise<StartedCore> {
  const { hashMb = DEFAULT_HASH_MB, parameters = {} } = options;
  const tableBytes = tableBytesWithin(hashMb);
  const [{ backend, core, helpers, module }, weightFile] = await Promise.all([
    loadFastestBuild(host, options, FIXED_BYTES + tableBytes),
    options.weights ?? host.loadWeights(),
  ]);
  installWeights(core, weightFile);
  writeParameters(core.exports, parameters);

  const team = new Team();
  const spawn = host.spawnHelper?.bind(host);
  if (helpers > 0 && module && spawn) {
    const memory = core.memory as WebAssembly.Memory;
    const threads = Array.from({ length: helpers }, spawn);
    await team.recruit(threads, FIXED_BYTES + tableBytes, { module, memory, parameters });
  }
  return { backend, core, team, tableBytes };
}
