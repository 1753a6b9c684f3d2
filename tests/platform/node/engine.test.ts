import { afterAll, expect, onTestFinished, test } from 'vitest';
import { BENCH_SEARCHES } from '../../../lib/engine/bench.ts';
import { createLocalEngine } from '../../../lib/engine/local.ts';
import { nodeHost } from '../../../platform/node/host.ts';
import { createEngine, type Engine, EngineError } from '../../../platform/node/index.ts';

const shallow = { ...BENCH_SEARCHES[0], limits: { depth: 5 } };
const engine = await createEngine();

afterAll(() => engine.dispose());

function searchUntilAborted(searcher: Engine) {
  const controller = new AbortController();
  return searcher.search(
    { ...shallow, limits: {} },
    { signal: controller.signal, onProgress: ({ depth }) => depth >= 6 && controller.abort() },
  );
}

test('the engine in a worker answers as it does on this thread', async () => {
  const local = await createLocalEngine(nodeHost);
  const { move, nodes, lines } = await local.search(shallow);
  await engine.clear();
  expect(await engine.search(shallow)).toMatchObject({ move, nodes, lines });
  expect(await engine.policy(shallow)).toEqual(await local.policy(shallow));
  expect(await engine.memoryBytes()).toBeLessThanOrEqual(64_000_000);
});

test('a search with no limit ends when it is aborted, before or after it starts', async () => {
  expect((await searchUntilAborted(engine)).depth).toBeGreaterThanOrEqual(6);
  const result = await engine.search({ ...shallow, limits: {} }, { signal: AbortSignal.abort() });
  expect(result.move).toMatch(/^[a-o]\d+$/);
});

test('two threads search, stop, and search again', async () => {
  const parallel = await createEngine({ threads: 2 });
  onTestFinished(() => parallel.dispose());
  expect(parallel.threads).toBe(2);
  expect((await searchUntilAborted(parallel)).depth).toBeGreaterThanOrEqual(6);
  expect((await parallel.search(shallow)).depth).toBe(5);
});

test('bad input rejects with an EngineError and its code', async () => {
  const occupied = engine.search({ ...shallow, position: 'h8h8' });
  await expect(occupied).rejects.toBeInstanceOf(EngineError);
  await expect(occupied).rejects.toMatchObject({ code: 'bad-position' });
  await expect(engine.search(undefined as never)).rejects.toSatisfy(
    (error) => error instanceof EngineError && error.code.startsWith('bad-'),
  );
  await expect(createEngine({ weights: new Uint8Array(3) })).rejects.toMatchObject({
    code: 'bad-weights',
  });
});
