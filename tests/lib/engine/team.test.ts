import { expect, onTestFinished, test } from 'vitest';
import { LocalEngine } from '../../../lib/engine/local.ts';
import { startCore } from '../../../lib/engine/start-core.ts';
import { nodeHost } from '../../../platform/node/host.ts';

const request = {
  ...({ rule: 'freestyle', position: 'l5j6k7j8m3h8j5k6l6i5', analyse: true } as const),
  limits: { depth: 10 },
};

test('a second thread saves the first most of its work', async () => {
  const alone = await new LocalEngine(await startCore(nodeHost, {})).search(request);
  const started = await startCore(nodeHost, { threads: 2 });
  const [engine, { team }] = [new LocalEngine(started), started];
  onTestFinished(() => engine.dispose());

  // The first thread waits until the second is well ahead, however the machine schedules them.
  const giveUpAt = Date.now() + 30_000;
  let ownNodes = Infinity;
  await engine.search(request, {
    onProgress({ depth, nodes }) {
      while (depth === 1 && team.nodes() < 4 * alone.nodes && Date.now() < giveUpAt);
      if (depth === 1) void team.stop();
      ownNodes = nodes - team.nodes();
    },
  });
  expect(ownNodes).toBeLessThan(alone.nodes / 2);
});
