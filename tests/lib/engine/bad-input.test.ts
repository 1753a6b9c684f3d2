import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fnv1a } from '../../../lib/base/hash.ts';
import { createLocalEngine } from '../../../lib/engine/local.ts';
import { nodeHost } from '../../../platform/node/host.ts';

const engine = await createLocalEngine(nodeHost, { hashMb: 1 });
const good = { rule: 'freestyle', position: 'h8i9', limits: { depth: 2 } };
const setUp = (stones: unknown[][], toMove = 'black') => ({
  size: 15,
  stones: new Map(stones as never),
  toMove,
});

test.each([
  [{ rule: 'go' }, 'bad-rule', 'Unknown rule "go"'],
  [{ size: 23 }, 'bad-position', 'from 5 to 22, not 23'],
  [{ size: 7.5 }, 'bad-position', 'not 7.5'],
  [{ position: 'h8h8' }, 'bad-position', 'h8'],
  [{ position: 'h8z9' }, 'bad-position', 'z9'],
  [{ position: null }, 'bad-position', 'A position must be'],
  [{ position: setUp([['p1', 'black']]) }, 'bad-position', '"p1" is not on a 15×15 board'],
  [{ position: setUp([['a1', 'red']]) }, 'bad-position', 'not "red"'],
  [{ position: 'a1a2a3a4a5/h8/w' }, 'game-over', 'black has won'],
  [{ limits: undefined }, 'bad-option', 'needs limits'],
  [{ limits: { timeMs: NaN } }, 'bad-option', 'timeMs'],
  [{ limits: { time: 100 } }, 'bad-option', 'Unknown limit "time"'],
  [{ limits: { nodes: 0 } }, 'bad-option', 'nodes'],
  [{ limits: { clock: {} } }, 'bad-option', 'remainingMs'],
  [{ lines: 33 }, 'bad-option', 'from 1 to 32'],
  [{ exclude: ['a99'] }, 'bad-option', 'a99'],
  [{ stage: 'minimax', limits: {} }, 'bad-option', 'depth'],
])('the request %j is refused, and the engine goes on', async (change, code, message) => {
  await expect(engine.search({ ...good, ...change } as never)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
  expect((await engine.search(good as never)).depth).toBe(2);
});

const shipped = readFileSync('weights/wuzi.bin');
const withByte = (index: number, value: number) =>
  Uint8Array.from(shipped).fill(value, index, index + 1);

/** With a header that agrees with the body. */
function resealed(bytes: Uint8Array) {
  const file = Buffer.from(bytes);
  file.writeUInt32LE(file.length - 16, 8);
  file.writeUInt32LE(fnv1a(file.subarray(16)), 12);
  return file;
}

test.each([
  ['is truncated', { weights: shipped.subarray(0, 5000) }],
  ['has only 0 bytes', { weights: new Uint8Array() }],
  ['is not a Wuzi weight file', { weights: Buffer.from('<!doctype html><title>Not found') }],
  ['has version 9', { weights: withByte(4, 9) }],
  ['checksum is wrong', { weights: withByte(999, shipped[999] ^ 1) }],
  ['does not match', { weights: resealed(shipped.subarray(0, 5000)) }],
  ['is for a network of 48/', { weights: resealed(withByte(16, 48)) }],
  ['no search parameter "speed"', { parameters: { speed: 1 } }],
  ['threads must be', { threads: 0 }],
  ['Unknown backend', { backend: 'gpu' }],
])('an engine does not start when it would have to say: %s', async (message, options) => {
  await expect(createLocalEngine(nodeHost, options as never)).rejects.toThrow(message);
});
