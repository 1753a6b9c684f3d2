import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BENCH_SEARCHES, runBench } from '../../../lib/engine/bench.ts';
import { createLocalEngine } from '../../../lib/engine/local.ts';
import { nodeHost } from '../../../platform/node/host.ts';

const engine = await createLocalEngine(nodeHost);
const searches = BENCH_SEARCHES.map((search) => ({ ...search, limits: { depth: 4 } }));

test('the signature repeats, because each search starts from an empty table', async () => {
  const first = await runBench(engine, {}, searches);
  expect(first.finished.map(({ depth }) => depth)).toEqual(searches.map(() => 4));
  expect((await runBench(engine, {}, searches)).nodes).toBe(first.nodes);
});

test('the bench signature is the one that the docs give', async () => {
  const { nodes } = await runBench(engine);
  expect(nodes).toBe(699_627);
  expect(readFileSync('docs/performance.md', 'utf8')).toContain(nodes.toLocaleString('en'));
});

test('an aborted bench keeps only the searches that finished', async () => {
  const controller = new AbortController();
  const onProgress = (done: number) => done === 2 && controller.abort();
  const result = await runBench(engine, { signal: controller.signal, onProgress }, searches);
  expect(result.finished).toHaveLength(2);
});
