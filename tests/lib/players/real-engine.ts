import { afterAll, beforeAll } from 'vitest';
import type { Engine } from '../../../lib/engine/api.ts';
import { createLocalEngine } from '../../../lib/engine/local.ts';
import { nodeHost } from '../../../platform/node/host.ts';

/** One small engine for a whole test file. */
export function realEngine(): () => Engine {
  let engine: Engine;
  beforeAll(async () => {
    engine = await createLocalEngine(nodeHost, { hashMb: 1 });
  });
  afterAll(() => engine.dispose());
  return () => engine;
}
