import { appendFileSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { outcomeOf, runWuzi, scratchFile, startWuzi } from '../run-wuzi.ts';
import { expectAllEnded, linesOf, mock } from './mocks.ts';

const QUICK = ['--pause', '0', '--concurrency', '1', '--tolerance', '60000'];

function openingsFile() {
  const file = scratchFile('openings.txt');
  writeFileSync(file, 'h8\nh8i9\n');
  return file;
}

test('a match resumes, keeps its games, and refuses other settings', async () => {
  const [log, results] = [scratchFile('log'), scratchFile('results.jsonl')];
  const match = ['match', mock('row', log), mock('loser'), ...QUICK, '--results', results];
  match.push('--openings', openingsFile());
  const first = await runWuzi([...match, '--games', '2']);
  expect(first.stdout).toContain('2: +2 =0 -0 (100.0%)');
  const before = readFileSync(results, 'utf8');
  appendFileSync(results, '{"index":2,"open');

  const second = await runWuzi([...match, '--games', '4', '--json']);
  expect(second.stderr).toContain('Resuming with 2 games played.');
  expect(JSON.parse(second.stdout)).toMatchObject({ games: 4, wins: 4, pairs: [0, 0, 0, 0, 2] });
  expect(linesOf(log).filter((line) => line === 'START 15')).toHaveLength(4);
  const after = readFileSync(results, 'utf8');
  expect(after.startsWith(before)).toBe(true);
  const openings = linesOf(results).map((line) => JSON.parse(line).opening);
  expect(openings).toEqual([undefined, 'h8', 'h8', 'h8i9', 'h8i9']);

  const third = await runWuzi([...match, '--ms2', '50']);
  expect(third).toMatchObject({ code: 1, stdout: '' });
  expect(third.stderr).toContain('sides.1.ms is 200 there and 50 here');
  expect(readFileSync(results, 'utf8')).toBe(after);
});

test('a match that the first release began resumes', async () => {
  const [released, results] = ['tests/fixtures/v1/match.jsonl', scratchFile('results.jsonl')];
  copyFileSync(released, results);
  const { stdout, stderr } = await runWuzi([
    ...['match', 'wuzi engine --level 2 --seed 1', 'wuzi engine --level win-weight --seed 1'],
    ...['--rule=renju', '--games=6', '--concurrency=1', '--tolerance=60000', '--json'],
    `--results=${results}`,
  ]);
  expect(stderr).toContain('Resuming with 4 games played.');
  const faultless = { illegalMoves: 0, crashes: 0, timeLosses: 0, fouls: 0 };
  expect(JSON.parse(stdout)).toMatchObject({ games: 6, sides: [faultless, faultless] });
  expect(linesOf(results).slice(0, 5)).toEqual(linesOf(released));
  expect(
    linesOf(results)
      .map((line) => JSON.parse(line).index)
      .slice(5),
  ).toEqual([4, 5]);
});

test('an SPRT stops a parallel match once it is clear', async () => {
  const match = ['match', mock('loser'), mock('row'), ...QUICK, '--openings', openingsFile()];
  const { stdout } = await runWuzi([...match, '--sprt', '0,50', '--concurrency', '2', '--json']);
  const summary = JSON.parse(stdout);
  expect(summary.sprt.verdict).toBe('H0');
  expect(summary.games).toBeLessThan(40);
});

test('a second match is refused the results file of one that is running', async () => {
  const [log, results] = [scratchFile('log'), scratchFile('results.jsonl')];
  const match = ['match', mock('silent', log), mock('silent', log), ...QUICK, '--results', results];
  const first = startWuzi(match);
  await vi.waitFor(() => expect(linesOf(log)).toContain('DONE'), 30_000);
  expect(await runWuzi(match)).toMatchObject({
    code: 1,
    stderr: `error: ${results} is in use by another wuzi command; wait for it to end.\n`,
  });
  first.kill('SIGINT');
  await outcomeOf(first);
});

test('an interrupted match counts no unfinished game and leaves no engine', async () => {
  const log = scratchFile('log');
  const child = startWuzi(['match', mock('silent', log), mock('silent', log), ...QUICK, '--json']);
  await vi.waitFor(() => expect(linesOf(log)).toContain('DONE'), 30_000);
  child.kill('SIGINT');
  const { code, stdout } = await outcomeOf(child);
  expect([code, JSON.parse(stdout).games]).toEqual([130, 0]);
  await expectAllEnded(log);
});
