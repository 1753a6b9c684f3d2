import { expect, test } from 'vitest';
import { Catalogue } from '../../../lib/records/catalogue.ts';
import { explore } from '../../../lib/records/explorer.ts';
import { packGame } from '../../../lib/records/pack.ts';
import { finalPosition } from '../../../lib/records/positions.ts';
import { read } from './records.ts';

function movesAt(position: string, source: string) {
  const found = explore(read(source).games.map(packGame), finalPosition(read(position).games[0]));
  return found.moves.map(
    ({ move, games, results }) => `${move} ${games} +${results.black}-${results.white}`,
  );
}

test('a position is found in a mirror and by another order of moves', () => {
  const games = 'h8 h9 j10 i8 1-0\nj10 h9 h8 i8 0-1\nh8 h9 f10 g8 1-0\nh8 h9 j10 a1\nh8 i9 j10 k11';
  expect(movesAt('h8 h9 j10', games)).toEqual(['i8 3 +2-1', 'a1 1 +0-0']);
});

test('moves that a symmetric position makes alike count as one', () => {
  expect(movesAt('h8', 'h8 i9 a1\nh8 g7 a1\nh8 g8 a1')).toEqual(['i9 2 +0-0', 'g8 1 +0-0']);
});

test('a variation counts, but not for the result, and another board does not', () => {
  const source = '(;RE[B+];B[hh](;W[hg])(;W[ig]))(;SZ[19];B[hl];W[aa])';
  expect(movesAt('h8', source).sort()).toEqual(['h9 1 +1-0', 'i9 1 +0-0']);
});

test('games under another rule are left out, and counted apart', () => {
  const catalogue = new Catalogue();
  for (const [rule, text] of [
    ['renju', 'h8 h9 a1'],
    ['freestyle', 'h8 i9 a1'],
  ] as const)
    catalogue.add(rule, new TextEncoder().encode(text), { rule });
  const position = finalPosition(read('h8').games[0]);
  expect(catalogue.explore(['renju', 'freestyle'], position, 'renju', { limit: 5 })).toMatchObject({
    moves: [{ move: 'h9' }],
    games: { total: 1 },
    underOtherRules: 1,
  });
});

function exploreGames(position: string, options = {}) {
  const catalogue = new Catalogue();
  const add = (file: string, text: string) =>
    catalogue.add(file, new TextEncoder().encode(text), { rule: 'renju' });
  add(
    'games',
    '(;PB[Ann Lee]PW[Bo]C[About the game];B[hh];W[hg]C[Direct];B[jf]C[Sosei])' +
      '(;PB[Bo]PW[Ann Lee];B[hh];W[gh]C[Direct];B[gg])(;PB[Ann]PW[Lee];B[hh];W[ig])',
  );
  add('study', '(;GN[Mine];B[hh];W[hi]C[Learn this];B[aa])');
  const shown = finalPosition(read(position).games[0]);
  return catalogue.explore(['games'], shown, 'renju', { limit: 5, studies: ['study'], ...options });
}

test('comments come from every orientation, once each, and a study gives nothing else', () => {
  expect(exploreGames('h8 h9')).toMatchObject({
    comments: [{ text: 'Learn this', info: { title: 'Mine' } }, { text: 'Direct' }],
    moves: [{ move: 'j10', comment: 'Sosei' }, { move: 'i9' }],
    games: { total: 2 },
    players: ['Ann Lee', 'Bo'],
  });
  expect(exploreGames('(;SZ[15])').comments).toEqual([]);
});

test.each([
  [{ player: 'lee ANN' }, [0, 1]],
  [{ player: 'ann', colour: 'black' }, [0, 2]],
  [{ player: 'ann', colour: 'white' }, [1]],
  [{ player: ' ', colour: 'white' }, [0, 1, 2]],
  [{ player: 'Cy' }, []],
])('the filter %j leaves the games %j', (options, games) => {
  expect(exploreGames('h8', options).games.first.map(({ index }) => index)).toEqual(games);
});
