import { expect, test } from 'vitest';
import { createLocalEngine } from '../../../lib/engine/local.ts';
import { checkQuery } from '../../../lib/engine/validate.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { findBestDefence } from '../../../lib/solver/best-defence.ts';
import { nodeHost } from '../../../platform/node/host.ts';

const engine = await createLocalEngine(nodeHost, { hashMb: 1 });

function defend(notation: string, likeliest: Point[]) {
  const position = checkQuery({ position: notation, size: 9, rule: 'freestyle' });
  return findBestDefence(engine, { position, rule: 'freestyle', mode: 'vcf', likeliest });
}

test('of the defences that hold, the likeliest is chosen', async () => {
  expect(await defend('d5e5f5/a1a9/w', ['i9', 'g5'])).toEqual({ move: 'g5', result: 'none' });
});

test('a four is blocked, whether the block holds or loses', async () => {
  expect(await defend('b5c5d5e5f9/a5f6f7f8/w', [])).toEqual({ move: 'f5', result: 'none' });
  expect(await defend('b5c5d5e5e6e7/a5/w', [])).toEqual({ move: 'f5', result: 'win' });
});
