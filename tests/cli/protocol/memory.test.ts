import { expect, test } from 'vitest';
import { planMemory } from '../../../cli/protocol/memory.ts';
import { createLocalEngine } from '../../../lib/engine/local.ts';
import { nodeHost } from '../../../platform/node/host.ts';
import { connect, POINT } from './manager.ts';

const START_MB = 75;
const plan = (limitMb: number, threads: number, hashMb: number, nowMb = START_MB) =>
  planMemory({ threads, hashMb }, limitMb, START_MB, nowMb);

test('a roomy limit changes nothing, and a smaller one takes threads and table away', () => {
  expect(plan(Infinity, 8, 1024).resources).toEqual({ threads: 8, hashMb: 1024 });
  expect(plan(350, 1, 32).resources).toEqual({ threads: 1, hashMb: 32 });
  expect(plan(250, 8, 256).resources).toEqual({ threads: 3, hashMb: 55 });
});

test('a tight limit keeps the running engine, and lets it use less of its table', () => {
  expect(plan(100, 4, 32)).toEqual({ tableMb: 15, isTight: true });
  expect(plan(85, 1, 32)).toEqual({ tableMb: 1, isTight: true });
  expect(plan(81, 1, 32).warning).toContain('needs 82 MB');
});

test('a table that has already outgrown the limit is given back', () => {
  expect(plan(90, 1, 32, 110).resources).toEqual({ threads: 1, hashMb: 6 });
});

test('a search that is held to a part of the table is like one with a table of that size', async () => {
  const request = { position: 'h8i9j6', rule: 'renju', limits: { nodes: 150_000 } } as const;
  const linesOf = async (hashMb: number, tableMb?: number) =>
    (await (await createLocalEngine(nodeHost, { hashMb })).search({ ...request, tableMb })).lines;
  expect(await linesOf(8, 1)).toEqual(await linesOf(1));
});

test('a limit that cannot be met is named once, and the game goes on', async () => {
  const engine = connect();
  await engine.ask('START 15', 'INFO max_memory 10485760', 'INFO max_depth 1');
  expect(await engine.ask('TURN 7,7')).toMatch(POINT);
  expect(await engine.ask('INFO max_depth 2', 'TURN 0,0')).toMatch(POINT);
  expect(engine.messages.filter((line) => line.includes('max_memory allows 10.'))).toHaveLength(1);
});
