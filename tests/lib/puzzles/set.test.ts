import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkQuery } from '../../../lib/engine/validate.ts';
import { puzzleId } from '../../../lib/puzzles/identity.ts';
import { partOf, readPart, writePart } from '../../../lib/puzzles/set.ts';
import { THEMES } from '../../../lib/puzzles/themes.ts';
import { isLegal, legalPoints } from '../../../lib/rules/foul.ts';
import { formatPosition } from '../../../lib/rules/notation.ts';
import { afterMove } from '../../../lib/rules/position.ts';
import { RULES } from '../../../lib/rules/rule.ts';
import { endingOf } from '../../../lib/solver/ending.ts';
import { realEngine } from '../players/real-engine.ts';
import { ProofChecker } from '../solver/proof-checker.ts';
import { PARTS, partText, RATED, shipped, SHIPPED } from './shipped.ts';

const engine = realEngine();
const idsOf = (puzzles: typeof SHIPPED) => puzzles.map(({ id }) => id);

test('there are 5,000 rated puzzles, with every theme, and every rule at every strength', () => {
  expect(RATED.length).toBeGreaterThanOrEqual(5000);
  expect(new Set(RATED.flatMap(({ themes }) => themes))).toEqual(new Set(THEMES));
  for (const rule of RULES) {
    const bands = RATED.filter((each) => each.rule === rule).map(({ rating }) => rating! / 200);
    expect([...new Set(bands.map(Math.floor))]).toEqual(
      expect.arrayContaining([2, 3, 4, 5, 6, 7, 8, 9]),
    );
  }
});

test('the easiest have about a dozen stones', () => {
  const easiest = RATED.filter(({ rating }) => rating! < 800);
  expect(easiest.length).toBeGreaterThan(300);
  expect(idsOf(easiest.filter(({ position }) => position.stones.size > 14))).toEqual([]);
});

test('each lies once in the part of its id, which names its position', () => {
  expect(new Set(idsOf(SHIPPED)).size).toBe(SHIPPED.length);
  for (const [part, puzzles] of PARTS.entries()) {
    expect(idsOf(puzzles.filter(({ id }) => partOf(id) !== part))).toEqual([]);
  }
  expect(idsOf(PARTS[0])).toEqual(PARTS[0].map(({ position, rule }) => puzzleId(position, rule)));
});

test('every right move is legal, and every winning line wins by the rules', () => {
  const faulty = SHIPPED.filter(
    ({ goal, position, rule, answers: { right, line } }) =>
      !right.includes(line[0]) ||
      !right.every((move) => isLegal(position, rule, move)) ||
      (goal === 'win' && !endingOf(position, rule, line)),
  );
  expect(idsOf(faulty)).toEqual([]);
});

test('every puzzle of the first release is still there, under its id', () => {
  const rows = readFileSync('tests/fixtures/v1/puzzles.tsv', 'utf8').match(/.+/g)!;
  expect(rows).toHaveLength(651);
  for (const [id, rule, kind, , stones] of rows.map((row) => row.split('\t'))) {
    const puzzle = shipped(id);
    expect([puzzle.rule, formatPosition(puzzle.position)]).toEqual([rule, stones]);
    expect(puzzle.goal === 'win').toBe(kind !== 'defence');
  }
});

test('a part is written as it was read, and any other text is refused', () => {
  expect(writePart(PARTS[0])).toBe(partText(0));
  expect(readPart(partText(0).replaceAll('\n', '\r\n'))).toHaveLength(PARTS[0].length);
  expect(() => readPart('<!doctype html>')).toThrow('must start with');
  expect(() => readPart(partText(0).replace('puzzles 2', 'puzzles 3'))).toThrow('must start with');
  expect(() => readPart(partText(0).slice(0, 30))).toThrow('no puzzle');
});

const shortWins = RULES.map((rule) =>
  RATED.find((each) => each.rule === rule && each.answers.line.length === 5)!,
);

test.each(shortWins)('the slow checker confirms $rule win $id', async (puzzle) => {
  const checker = new ProofChecker(engine(), puzzle.rule);
  const after = afterMove(puzzle.position, puzzle.answers.line[0]);
  expect(await checker.confirmsLoss(after)).toBe(true);
});

test('the solver wins against all but the right move of a defence', async () => {
  const { position, rule, answers } = shipped('kplfng3h');
  const holding = [];
  for (const move of legalPoints(position, rule)) {
    const request = { position: afterMove(position, move), rule, limits: { nodes: 100_000 } };
    const { result } = await engine().solve({ ...request, mode: 'vct', shorten: false });
    if (result !== 'win') holding.push(move);
  }
  expect(holding).toEqual(answers.right);
});

test.each([
  ['renju', 'h8h9j8k8j9j7i7i6', 'h5'],
  ['renju', 'k9e9g6e7h6c9i7j8f6e6e10b9f9c8i6j6', 'f5'],
  ['renju', 'n6i7j5l6/m6l4l5k4/b', 'j3'],
] as const)('no puzzle asks to hold %s %s, where even %s loses', async (rule, stones, move) => {
  const position = checkQuery({ position: stones, rule });
  const request = { position: afterMove(position, move), rule, limits: { nodes: 200_000 } };
  const { lines } = await engine().search({ ...request, repeatable: true });
  expect(lines[0].winIn).toBeGreaterThan(0);
  expect(SHIPPED.find(({ id }) => id === puzzleId(position, rule))?.goal).not.toBe('hold');
});
