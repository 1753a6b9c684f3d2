import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { MatchGame } from '../../../cli/match/match-game.ts';
import { openResults } from '../../../cli/match/results-file.ts';
import type { MatchSettings } from '../../../cli/match/settings.ts';
import { scratchFile } from '../run-wuzi.ts';

const side = { command: 'engine', info: {} };
const settings: MatchSettings = {
  ...{ rule: 'renju', size: 15, openings: 'seed 1', tolerance: 0, pause: 0 },
  sides: [side, side],
};

function game(index: number): MatchGame {
  return { index, opening: 'h8', moves: 'i9', black: 0, winner: 1, reason: 'time', ms: [[], [1]] };
}

async function gamesIn(path: string, asked: MatchSettings) {
  const file = await openResults(path, asked);
  file.close();
  return file.games;
}

async function savedFile(edit: (text: string) => string) {
  const path = scratchFile('results.jsonl');
  const file = await openResults(path, settings);
  file.append(game(0));
  file.append(game(1));
  file.close();
  writeFileSync(path, edit(readFileSync(path, 'utf8')));
  return path;
}

test.each([
  ['cut in its last game', (text: string) => text.slice(0, -9), [0, 2]],
  ['cut before its last line break', (text: string) => text.slice(0, -1), [0, 1, 2]],
  ['saved on Windows', (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`, [0, 1, 2]],
])('a file %s keeps its whole games and takes more', async (_, edit, indices) => {
  const path = await savedFile(edit);
  const file = await openResults(path, settings);
  file.append(game(2));
  file.close();
  expect(await gamesIn(path, settings)).toEqual(indices.map(game));
});

test.each([
  ['is not a results file', () => 'my notes'],
  ['has format version 2', (text: string) => text.replace('"version":1', '"version":2')],
  ['rule is "caro" there and "renju" here', (text: string) => text.replace('renju', 'caro')],
  ['is damaged at line 2', (text: string) => text.replace('"winner":1', '"winner":7')],
])('a file is refused untouched with: %s', async (message, edit) => {
  const path = await savedFile(edit);
  const before = readFileSync(path, 'utf8');
  await expect(openResults(path, settings)).rejects.toThrow(message);
  expect(readFileSync(path, 'utf8')).toBe(before);
});

test('a match that played no game does not claim its file', async () => {
  const path = scratchFile('results.jsonl');
  await gamesIn(path, settings);
  expect(await gamesIn(path, { ...settings, size: 20 })).toEqual([]);
});
