import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { createLocalEngine } from '../../../lib/engine/local.ts';
import { Trainer } from '../../../lib/engine/trainer.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import { nodeHost } from '../../../platform/node/host.ts';

type Answer = { rule: Rule; position: string; score: number; move: string; probability: number };

const files = unzipSync(readFileSync('tests/fixtures/v1/weights.zip'));
const released: Record<string, Answer[]> = JSON.parse(strFromU8(files['answers.json']));

async function answersWith(weights: Uint8Array, questions: Answer[]) {
  const engine = await createLocalEngine(nodeHost, { weights, hashMb: 1 });
  const answers = [];
  for (const then of questions) {
    const query = { rule: then.rule, position: then.position };
    await engine.clear();
    const priors = await engine.policy(query);
    const { lines } = await engine.search({ ...query, limits: { nodes: 1 } });
    const rank = priors.findIndex(({ move }) => move === then.move);
    answers.push({ then, rank, score: lines[0].score, probability: priors[rank].probability });
  }
  return answers;
}

const meanGap = (answers: { then: Answer; score: number }[]) =>
  answers.reduce((sum, { then, score }) => sum + Math.abs(score - then.score), 0) / answers.length;

test("the first release's network judges as it did, under every rule", async () => {
  for (const { then, score, probability } of await answersWith(
    files['network.bin'],
    released.network,
  )) {
    expect(Math.abs(score - then.score)).toBeLessThanOrEqual(5);
    expect(Math.abs(probability - then.probability)).toBeLessThan(0.02);
  }
});

test('a linear evaluation becomes a network that likes the same moves and positions', async () => {
  const answers = await answersWith(files['linear.bin'], released.linear);
  expect(answers.filter(({ rank }) => rank > 1)).toEqual([]);
  expect(meanGap(answers)).toBeLessThan(30);
});

test('training goes on from that network, and not from chance', async () => {
  const trainer = await Trainer.create(readFileSync('build/core/trainer.wasm'), 1);
  trainer.adopt(files['network.bin']);
  const answers = await answersWith(trainer.weightFile(), released.network);
  expect(meanGap(answers)).toBeLessThan(40);
});

test('that network is given the hope and the fear of an ordinary position', async () => {
  const trainer = await Trainer.create(readFileSync('build/core/trainer.wasm'), 1);
  trainer.adopt(files['network.bin']);
  const { start } = trainer.tensors.at(-1)!;
  expect([...trainer.model.subarray(start + 1, start + 3)]).toEqual([1.25, 0.375]);
});
