import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addPair,
  eloFromScore,
  estimateElo,
  estimateScore,
} from '../../../cli/match/statistics.ts';
import { NO_PAIRS, type PairCounts, sprt } from '../../../cli/match/statistics.ts';
import { scoreFromElo } from '../../../lib/players/person-rating.ts';

/** Pairs from openings that give Black an extra `bias` chance to win. */
function pairSource(elo: number, bias: number) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const score = scoreFromElo(elo);
  return () => Number(random() < score + bias) + Number(random() < score - bias);
}

test('three wins in four are 191 Elo', () => {
  expect(eloFromScore(0.75)).toBeCloseTo(190.85, 2);
  expect(scoreFromElo(-190.85)).toBeCloseTo(0.25, 4);
});

test('a long match gets the textbook interval', () => {
  // The pairs' mean is 0.5 and their variance 0.0625, so the standard error is 0.25 / 40.
  const { low, high } = estimateScore([100, 400, 600, 400, 100]);
  expect(low).toBeCloseTo(0.5 - 1.96 * 0.00625, 4);
  expect(high).toBeCloseTo(0.5 + 1.96 * 0.00625, 4);
});

test('a few pairs that agree claim no certainty', () => {
  expect(estimateElo(NO_PAIRS)).toEqual({ value: 0, low: -Infinity, high: Infinity });
  expect(estimateScore([0, 0, 2, 0, 0]).low).toBeLessThan(0.35);
  expect(estimateScore([0, 0, 0, 0, 5]).low).toBeLessThan(0.8);
  expect(sprt([0, 0, 0, 0, 3], { elo0: 0, elo1: 10 }).verdict).toBe('undecided');
});

test('the interval holds its value, and mirrors when the sides swap', () => {
  const count = fc.nat(300);
  const property = fc.property(fc.tuple(count, count, count, count, count), (pairs) => {
    const { value, low, high } = estimateScore(pairs);
    expect([0, low, value, high, 1]).toEqual([0, low, value, high, 1].sort((a, b) => a - b));
    expect(estimateScore(pairs.toReversed() as unknown as PairCounts).high).toBeCloseTo(1 - low);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [0, 0],
  [50, 0.35],
  [400, 0],
])('about 95% of the intervals hold a true gain of %i Elo', (elo, bias) => {
  const next = pairSource(elo, bias);
  const hits = Array.from({ length: 1000 }, () => {
    const { low, high } = estimateElo(Array.from({ length: 100 }, next).reduce(addPair, NO_PAIRS));
    return low <= elo && elo <= high;
  }).filter(Boolean).length;
  expect(hits).toBeGreaterThan(930);
  expect(hits).toBeLessThan(975);
});

test.each([
  [0, 'H1'],
  [30, 'H0'],
])('the SPRT of 0 against 30 is wrong about 5% of the time at %i Elo', (elo, wrongVerdict) => {
  const next = pairSource(elo, 0.2);
  const errors = Array.from({ length: 500 }, () => {
    for (let pairs = NO_PAIRS; ; pairs = addPair(pairs, next())) {
      const { verdict } = sprt(pairs, { elo0: 0, elo1: 30 });
      if (verdict !== 'undecided') return verdict;
    }
  }).filter((verdict) => verdict === wrongVerdict).length;
  expect(errors).toBeGreaterThan(10);
  expect(errors).toBeLessThan(40);
});
