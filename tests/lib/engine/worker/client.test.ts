import type { Endpoint } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { SearchReport, SearchRequest } from '../../../../lib/engine/api.ts';
import { EngineError } from '../../../../lib/engine/error.ts';
import type { LocalEngine } from '../../../../lib/engine/local.ts';
import { createWorkerEngine } from '../../../../lib/engine/worker/client.ts';
import type { WorkerEvents } from '../../../../lib/engine/worker/connection.ts';
import { serveEngine } from '../../../../lib/engine/worker/service.ts';
import { createStopFlag, watchStopFlag } from '../../../../lib/engine/worker/stop.ts';
import type { Point } from '../../../../lib/rules/point.ts';

const request: SearchRequest = { position: 'h8', rule: 'freestyle', limits: { timeMs: 1000 } };

const reportOf = (move: Point): SearchReport => ({
  depth: 1,
  nodes: 1,
  ms: 1,
  lines: [{ moves: [move], score: 0, winRate: 0.5 }],
});

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

function endpointPair(): Endpoint[] {
  const targets = [new EventTarget(), new EventTarget()];
  return targets.map((target, side) => ({
    addEventListener: target.addEventListener.bind(target),
    removeEventListener: target.removeEventListener.bind(target),
    postMessage(message) {
      const event = new MessageEvent('message', { data: structuredClone(message) });
      void Promise.resolve().then(() => targets[1 - side].dispatchEvent(event));
    },
  }));
}

/** The real client and service, around an engine whose searches the test steers. */
async function setUp(open = async () => {}) {
  const workers: { die(): void; terminated: boolean }[] = [];
  const searches: {
    request: SearchRequest;
    poll(): boolean;
    progress(move: Point): void;
    finish(move: Point): void;
    fail(error: Error): void;
  }[] = [];

  const search: LocalEngine['search'] = (request, controls) =>
    new Promise((resolve, fail) => {
      searches.push({
        request,
        poll: controls!.shouldStop!,
        progress: (move) => controls!.onProgress!(reportOf(move)),
        finish: (move) => resolve({ ...reportOf(move), move }),
        fail,
      });
    });

  function spawn({ onMessage, onDeath }: WorkerEvents) {
    const [endpoint, inside] = endpointPair();
    const worker = { die: () => onDeath('killed'), terminated: false };
    workers.push(worker);
    endpoint.addEventListener('message', (event) => onMessage((event as MessageEvent).data));
    serveEngine(inside, {
      openEngine: () => open().then(() => ({ backend: 'js', threads: 1, search }) as LocalEngine),
      watchStop: watchStopFlag,
    });
    return { endpoint, terminate: () => void (worker.terminated = true) };
  }

  const engine = await createWorkerEngine({ spawn, createStopSwitch: createStopFlag });
  return { engine, workers, searches };
}

/** One search under way, which the test can abort. */
async function setUpSearch() {
  const rig = await setUp();
  const controller = new AbortController();
  const onProgress = vi.fn();
  const result = rig.engine.search(request, { signal: controller.signal, onProgress });
  result.catch(() => {});
  await pass();
  return { ...rig, controller, onProgress, result };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('calls run one at a time, with their arguments as they were when made', async () => {
  const { engine, searches, result } = await setUpSearch();
  const reactive = new Proxy({ ...request, exclude: new Proxy<Point[]>(['a1'], {}) }, {});
  const second = engine.search(reactive);
  reactive.exclude.push('b2');
  await pass();
  expect(searches).toHaveLength(1);

  searches[0].finish('i9');
  await pass();
  searches[1].finish('g7');
  expect([(await result).move, (await second).move]).toEqual(['i9', 'g7']);
  expect(searches[1].request.exclude).toEqual(['a1']);
  expect(vi.getTimerCount()).toBe(0);
});

test('an EngineError keeps its class and code, and costs no worker', async () => {
  const { searches, workers, result } = await setUpSearch();
  searches[0].fail(new EngineError('bad-rule', 'No such rule.'));
  await expect(result).rejects.toBeInstanceOf(EngineError);
  await expect(result).rejects.toMatchObject({ code: 'bad-rule', message: 'No such rule.' });
  expect(workers).toMatchObject([{ terminated: false }]);
});

test('a request that cannot be posted is refused', async () => {
  const { engine } = await setUp();
  const withFunction = { ...request, seed: Math.random } as never;
  await expect(engine.search(withFunction)).rejects.toMatchObject({ code: 'bad-option' });
});

test('an abort reaches the search, whose own answer is the result', async () => {
  const { searches, controller, result } = await setUpSearch();
  searches[0].progress('i9');
  expect(searches[0].poll()).toBe(false);
  controller.abort();
  expect(searches[0].poll()).toBe(true);
  searches[0].finish('g7');
  expect((await result).move).toBe('g7');
});

test('a search that is slow to stop is answered from its progress, and then kept quiet', async () => {
  const { searches, workers, controller, onProgress, result } = await setUpSearch();
  searches[0].progress('i9');
  controller.abort();
  await pass(49);
  expect((await result).move).toBe('i9');

  searches[0].progress('g7');
  searches[0].finish('g7');
  await pass(10_000);
  expect(onProgress).toHaveBeenCalledOnce();
  expect(workers).toMatchObject([{ terminated: false }]);
});

test('a search that never stops loses its worker, and the next gets a new one', async () => {
  const { engine, searches, workers, controller } = await setUpSearch();
  searches[0].progress('i9');
  controller.abort();
  const next = engine.search({ ...request, position: 'a1' });
  await pass(1000);
  expect(workers).toMatchObject([{ terminated: true }, { terminated: false }]);
  expect(searches[1].request.position).toBe('a1');
  searches[1].finish('g7');
  expect((await next).move).toBe('g7');
});

test('a dead worker is replaced, and the search gets the time that is left', async () => {
  const { searches, workers, onProgress, result } = await setUpSearch();
  await pass(400);
  workers[0].die();
  await pass();
  expect(searches[1].request.limits).toEqual({ timeMs: 600 });
  searches[0].progress('a1');
  searches[0].finish('a1');
  searches[1].finish('i9');
  expect((await result).move).toBe('i9');
  expect(onProgress).not.toHaveBeenCalled();
});

test('a worker is left alone while it polls, and replaced once it is silent', async () => {
  const { searches, workers, result } = await setUpSearch();
  for (let second = 0; second < 20; second++) {
    await pass(1000);
    searches[0].poll();
  }
  expect(workers).toHaveLength(1);
  await pass(4000);
  expect(workers).toMatchObject([{ terminated: true }, { terminated: false }]);
  searches[1].finish('i9');
  expect((await result).move).toBe('i9');
});

test('a search that traps every time is given up after three tries', async () => {
  const { searches, result } = await setUpSearch();
  for (let attempt = 0; attempt < 3; attempt++) {
    searches[attempt].fail(new WebAssembly.RuntimeError('unreachable'));
    await pass();
  }
  await expect(result).rejects.toMatchObject({
    code: 'crashed',
    message: expect.stringContaining('unreachable'),
  });
  expect(searches).toHaveLength(3);
});

test('a worker that cannot start is a failure to load', async () => {
  await expect(setUp(() => Promise.reject(new RangeError('no memory')))).rejects.toMatchObject({
    code: 'load-failed',
    message: expect.stringContaining('no memory'),
  });
});

test('disposing rejects the running, the waiting and the later calls', async () => {
  const { engine, workers, result } = await setUpSearch();
  const waiting = engine.search(request);
  await engine.dispose();
  const outcomes = await Promise.allSettled([result, waiting, engine.clear()]);
  expect(outcomes).toMatchObject(Array(3).fill({ reason: { code: 'disposed' } }));
  expect(workers).toMatchObject([{ terminated: true }]);
});

test('a call that is aborted while it waits settles at once, and never starts', async () => {
  const { engine, searches } = await setUp();
  const endless = engine.search({ ...request, limits: {} });
  const controller = new AbortController();
  const { signal } = controller;
  const queued = [
    engine.search({ ...request, position: 'h8i8j8k8/g8a1a2a3/b' }, { signal }),
    engine.search({ ...request, position: 'h8i8j8k8/g8a1a2a3/w' }, { signal }),
    engine.solve({ ...request, mode: 'vcf' }, { signal }),
  ];
  await pass();
  controller.abort();
  expect(await Promise.all(queued)).toMatchObject([
    { move: 'l8', depth: 0 },
    { move: 'l8' },
    { result: 'unknown' },
  ]);
  await expect(engine.search({ ...request, position: 'h8h8' }, { signal })).rejects.toMatchObject({
    code: 'bad-position',
  });
  searches[0].finish('a1');
  await endless;
  await pass();
  expect(searches).toHaveLength(1);
});
