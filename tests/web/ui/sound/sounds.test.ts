import { expect, onTestFinished, test, vi } from 'vitest';
import { Sounds } from '../../../../web/ui/sound/sounds.ts';

/** Stands in for any audio node or parameter. */
const anything: unknown = new Proxy(function () {}, {
  get: () => anything,
  apply: () => anything,
  construct: () => anything as object,
});

test.each([
  ['running', 0],
  ['suspended', 1],
  ['interrupted', 1],
])('audio that is %s is resumed %i times', (state, times) => {
  const resume = vi.fn(async () => {});
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal('navigator', {})
    .stubGlobal('OscillatorNode', anything)
    .stubGlobal('GainNode', anything);
  vi.stubGlobal(
    'AudioContext',
    class {
      state = state;
      resume = resume;
      currentTime = 0;
    },
  );
  new Sounds(() => true).play('stone');
  expect(resume).toHaveBeenCalledTimes(times);
});
