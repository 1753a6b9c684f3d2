import type { Endpoint } from 'comlink';

/** The WASM files of the core. `threads` is the SIMD build on shared memory. */
export type WasmBuild = 'simd' | 'wasm' | 'threads';

/** The default export of the generated JavaScript build: it instantiates the core. */
export type JsCoreFactory = (imports: object) => object;

export interface HelperThread {
  readonly endpoint: Endpoint;
  terminate(): void;
}

/** What the engine needs from Node or a browser. Only the build in use is ever loaded. */
export interface EngineHost {
  loadWasm(build: WasmBuild): Promise<Uint8Array>;
  loadJs(): Promise<JsCoreFactory>;
  loadWeights(): Promise<Uint8Array>;
  /** Starts a worker that calls `serveHelper`. Absent where memory cannot be shared. */
  spawnHelper?(): HelperThread;
}
