import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Analyst } from '../../../cli/book/analyst.ts';
import { cheapestFrontier, isUnsettled } from '../../../cli/book/frontier.ts';
import { subjectsByInterest } from '../../../cli/book/interest.ts';
import { markStale, refreshJobs } from '../../../cli/book/refresh.ts';
import { decodeTrees, encodeTrees } from '../../../cli/book/tree-file.ts';
import { cellsIn, fileOf, treeOf } from '../../lib/book/small-book.ts';
import { realEngine } from '../../lib/players/real-engine.ts';
import { runWuzi, scratchFile } from '../run-wuzi.ts';

const engine = realEngine();

test('a saved tree comes back as it was', () => {
  const file = fileOf({ h8i9j7g8h6: -29_990, h8g8j7i9h6i5: 12, h8h9h10i9: -300 });
  expect(encodeTrees(decodeTrees(file))).toEqual(file);
});

test('the best line grows first, and a proven one never', () => {
  const tree = treeOf({ h8i9j7g8h6: 200, h8i9j7i8i7: -200, h8i9j7a1h7: 29_990 });
  const at = (line: string) => tree.find(cellsIn(line))!;
  expect(cheapestFrontier(at('h8i9j7'))?.path.at(-1)).toBe(at('h8i9j7i8'));
  expect(cheapestFrontier(at('h8i9j7a1'))).toBeUndefined();
});

test('a doubtful fifth move comes before a plain win or loss', () => {
  const tree = treeOf({ h8i9j7g8h6a1: -900, h8i9j7g8h7a1: 0, h8i9j7g8h5a1: 900, h8i9j7i8i7a1: 0 });
  const subjects = subjectsByInterest(new Analyst(engine(), 'renju', tree));
  const rank = (line: string) => subjects.indexOf(tree.find(cellsIn(line))!);
  expect(rank('h8i9j7g8h7')).toBeLessThan(Math.min(rank('h8i9j7g8h6'), rank('h8i9j7g8h5')));
});

test('when a best move is refuted, the study finds another', async () => {
  // The stored move leaves Black's three open.
  const tree = treeOf({ h8h9i8a1j8o15: 0 }, 55_000);
  const subject = tree.find(cellsIn('h8h9i8a1j8'))!;
  await new Analyst(engine(), 'renju', tree).study(subject);
  expect(subject.branches[0].entry.score).toBeGreaterThan(29_000);
  expect(subject.branches.length + Number(subject.restMove !== undefined)).toBeGreaterThan(1);
  expect(isUnsettled(subject)).toBe(false);
});

test('a refresh searches the unproven positions again, and keeps the proofs', async () => {
  const tree = treeOf({ h8h9i9i8g7a1: 800, h8h9i9i8g8a1: -29_990 }, 500);
  const [guessed, proven] = ['h8h9i9i8g7', 'h8h9i9i8g8'].map((line) => tree.find(cellsIn(line))!);
  const analyst = new Analyst(engine(), 'renju', tree);
  markStale(tree);
  for (const job of refreshJobs(analyst)) await job();
  expect(guessed.score).toBeLessThan(0);
  expect(proven.score).toBe(-29_990);
  expect(refreshJobs(analyst)).toEqual([]);
});

test('a refresh also reaches the lines beside a proof', async () => {
  const tree = treeOf({ h8h9i9i8g7a1b1: 100, h8h9i9i8g7a2b1: -29_990 }, 500);
  markStale(tree);
  expect(tree.entries().some(({ isStale }) => isStale)).toBe(true);
  for (const job of refreshJobs(new Analyst(engine(), 'renju', tree))) await job();
  expect(tree.entries().filter(({ isStale }) => isStale)).toEqual([]);
});

test('grow-book begins a book, resumes it, and book reads it', async () => {
  const path = scratchFile('book.bin');
  const grow = async () => {
    const { stdout } = await runWuzi(['grow-book', path, '--rule', 'standard', '--meganodes', '1']);
    return parseInt(stdout);
  };
  const first = await grow();
  expect(first).toBeGreaterThan(400);
  expect(await grow()).toBeGreaterThan(first);
  const { stdout } = await runWuzi(['book', '--rule', 'standard', '--book', path]);
  expect(stdout).toMatch(/^h8 +\d+\.\d%\n$/);
});

test('book prints JSON, with an empty list outside the book', async () => {
  const path = scratchFile('book.bin');
  writeFileSync(path, fileOf({ h8h9h10i9: 200 }));
  const show = async (position: string) =>
    JSON.parse(
      (await runWuzi(['book', position, '--rule=renju', '--json', '--book', path])).stdout,
    );
  const { moves } = await show('h8h9h10');
  expect(moves).toHaveLength(2);
  expect(moves).toContainEqual({ move: 'g9', winRate: 0.7311 });
  expect(await show('a1')).toEqual({ moves: [] });
});

test('a damaged book is named, and is never overwritten', async () => {
  const path = scratchFile('book.bin');
  const damaged = fileOf({ h8h9: 0 }).subarray(0, -1);
  writeFileSync(path, damaged);
  for (const args of [
    ['book', 'h8', '--book', path],
    ['grow-book', path],
  ]) {
    const { code, stderr } = await runWuzi(args);
    expect([code, stderr]).toEqual([
      1,
      'error: The opening book is damaged: its checksum is wrong.\n',
    ]);
  }
  expect(readFileSync(path).equals(damaged)).toBe(true);
});
