import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { decodeGames } from '../../../cli/arena/game-file.ts';
import { hold } from '../../../cli/hold.ts';
import { writeWhole } from '../../../cli/write-whole.ts';
import { runWuzi, scratchFile, startWuzi } from '../run-wuzi.ts';

const TINY = '--generations 2 --games 52 --nodes 100 --passes 1 --match-games 2'.split(' ');
const train = (folder: string, ...flags: string[]) => ['train', '--dir', folder, ...TINY, ...flags];
const weightsOf = (folder: string, generation: number) =>
  readFileSync(join(folder, `generation-${generation}`, 'weights.bin'));

test('a run that is killed and resumed learns the same weights as one that is not', async () => {
  const [whole, broken] = [scratchFile('whole'), scratchFile('broken')];
  // Trained weights play short games, which are quick to fit.
  const onward = (folder: string, workers: string) =>
    train(folder, '--from', 'weights/wuzi.bin', '--workers', workers);
  const { code, stdout } = await runWuzi(onward(whole, '2'));
  expect([code, stdout]).toEqual([0, expect.stringMatching(/Generation 1: .*\nGeneration 2: /)]);
  expect(readFileSync(join(whole, 'curves.svg'), 'utf8').match(/<polyline/g)).toHaveLength(3);

  const first = startWuzi(onward(broken, '1'));
  await vi.waitUntil(() => existsSync(join(broken, 'generation-2', 'games-0.bin')), 50_000);
  first.kill('SIGKILL');
  await once(first, 'close');
  const resumed = await runWuzi(onward(broken, '1'));
  expect(resumed.stdout).toBe(stdout.replaceAll(whole, broken));
  expect(weightsOf(broken, 2).equals(weightsOf(whole, 2))).toBe(true);
});

test('a run can begin from nothing, and keeps its seed', async () => {
  const short = train(scratchFile('fresh'), '--generations', '1', '--games', '4');
  expect((await runWuzi(short)).stdout).toMatch(/^Generation 1: [1-9]\d+ positions/);
  const reseeded = await runWuzi([...short, '--seed', '5']);
  expect(reseeded.stderr).toContain('has seed 1, not 5');
});

test('a run can begin from given weights, and from no others later', async () => {
  const folder = scratchFile('onward');
  const from = (file: string) =>
    runWuzi(train(folder, '--from', file, '--generations', '1', '--games', '4'));
  expect((await from('package.json')).stderr).toContain('is not a Wuzi weight file');
  expect(existsSync(folder)).toBe(false);

  const champion = (await from('weights/wuzi.bin')).stdout.includes('not kept') ? 0 : 1;
  expect(weightsOf(folder, 0).equals(readFileSync('weights/wuzi.bin'))).toBe(true);
  expect(weightsOf(folder, champion).equals(readFileSync(join(folder, 'best.bin')))).toBe(true);
  const other = await from(join(folder, 'generation-1', 'weights.bin'));
  expect([other.code, other.stderr]).toEqual([1, expect.stringContaining('from other weights')]);
});

test("the first release's run and tuning go on where they stopped", async () => {
  const folder = scratchFile('released');
  const files = unzipSync(readFileSync('tests/fixtures/v1/training.zip'));
  for (const [name, bytes] of Object.entries(files)) writeWhole(join(folder, name), bytes);

  const { stdout } = await runWuzi(train(folder));
  expect(stdout).toMatch(/^Generation 1: 9665 positions.*\nGeneration 2: 2\d{4} positions/);
  const kept = 'generation-2/games-0.bin';
  expect(readFileSync(join(folder, kept)).equals(files[kept])).toBe(true);

  const state = join(folder, 'tune.json');
  const tuned = await runWuzi(['tune', '--state', state, '--rounds', '2', '--nodes', '100']);
  expect(tuned.stdout).toMatch(/^aspirationWindow=\d+\n/);
  expect(JSON.parse(readFileSync(state, 'utf8')).rounds).toBe(2);
});

test('a champion that is damaged or gone is named, and never replaces the best weights', async () => {
  const folder = scratchFile('run');
  const plan = { games: 1, nodes: 100, window: 1, passes: 1, matchGames: 2 };
  const generations = [{ plan, match: { score: 0.4, kept: false } }];
  writeWhole(join(folder, 'state.json'), JSON.stringify({ version: 2, seed: 1, generations }));
  const [best, champion] = [join(folder, 'best.bin'), join(folder, 'generation-0', 'weights.bin')];
  const sound = readFileSync('weights/wuzi.bin');
  writeWhole(best, sound);
  writeWhole(champion, sound.subarray(0, 1000));
  const resume = () => runWuzi(train(folder, '--generations', '1'));
  expect((await resume()).stderr).toContain(`${champion}: The weight file is truncated`);
  rmSync(champion);
  expect((await resume()).stderr).toContain(`Cannot read ${champion}`);
  expect(readFileSync(best).equals(sound)).toBe(true);
});

test('games can be played and fitted apart', async () => {
  const [folder, out] = [scratchFile('games'), scratchFile('new.bin')];
  const fit = () => runWuzi(['fit', folder, '--out', out, '--passes', '1']);
  expect((await fit()).stderr).toBe(
    `error: There are no training games in ${folder}: it has no games-N.bin.\n`,
  );
  await runWuzi(['selfplay', folder, '--games', '4', '--nodes', '100']);
  expect(readdirSync(folder)).toEqual(['games-0.bin']);
  expect((await fit()).stdout).toMatch(/new.bin: [1-9]\d+ positions/);
  const engine = await runWuzi(['engine', '--weights', out], 'START 15\nBEGIN\nEND\n');
  expect(engine.stdout).toContain('7,7');

  const file = join(folder, 'games-0.bin');
  const games = readFileSync(file);
  expect(decodeGames(games, file).length).toBeGreaterThanOrEqual(50);
  expect((await runWuzi(['fit', folder, '--out', file])).stderr).toContain('is being read');
  expect((await runWuzi(['fit', folder, '--out', folder])).stderr).toContain('is a folder');
  expect((await runWuzi(['fit', file, '--out', out])).stderr).toContain(`Cannot read ${file}`);
  writeFileSync(file, games.subarray(0, 100));
  expect((await runWuzi(['selfplay', folder])).stderr).toContain(`${file} is damaged`);
});

test('a folder that is in use, or has a damaged state, is reported and left alone', async () => {
  const folder = join(scratchFile('state.json'), '..');
  writeFileSync(join(folder, 'state.json'), '{"version":');
  const release = hold(folder);
  expect((await runWuzi(train(folder))).stderr).toContain('is in use by another wuzi command');
  release();
  const { code, stderr } = await runWuzi(train(folder));
  expect([code, stderr]).toEqual([1, expect.stringContaining('state.json is damaged')]);
  expect(readFileSync(join(folder, 'state.json'), 'utf8')).toBe('{"version":');
  writeFileSync(join(folder, 'state.json'), '{"version":3}');
  expect((await runWuzi(train(folder))).stderr).toContain('has version 3');
});

test('tuning prints the chosen parameters, and knows no others', async () => {
  const state = scratchFile('tune.json');
  const tune = (name: string) =>
    runWuzi(['tune', name, '--state', state, '--rounds', '1', '--nodes', '100']);
  expect((await tune('futilityMargin')).stdout).toMatch(/^futilityMargin=\d+\n$/);
  expect((await tune('moveLimit')).stderr).toContain('tunes other parameters');
  expect((await tune('speed')).stderr).toContain('no search parameter "speed"');
});

test('a run that tuned a parameter which is gone resumes with the others, and no more', async () => {
  const state = scratchFile('tune.json');
  const values = { futilityMargin: 77, singularDepth: 558 };
  writeFileSync(state, JSON.stringify({ version: 1, rounds: 1, values }));
  for (const names of [['futilityMargin'], []]) {
    const { stdout } = await runWuzi(['tune', ...names, '--state', state, '--rounds', '1']);
    expect(stdout).toBe('futilityMargin=77\n');
  }
});
