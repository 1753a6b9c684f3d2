import { expect, test } from 'vitest';
import { openingRulesFor, type OpeningRule } from '../../../lib/game/opening-rule.ts';
import { nextStep, playablePoints } from '../../../lib/game/step.ts';
import { actors, play, refusalOf, start } from './play.ts';

const renju = (opening: OpeningRule) => start({ rule: 'renju', opening });
const TEN_OFFERS = [...'abcdefghij'].map((column) => `offer:${column}2`).join(' ');

test.each([
  ['free', 'a1 b1', '01', 0],
  ['centre', 'h8 a1', '01', 0],
  ['pro', 'h8 a1 k8 i8', '0101', 0],
  ['long-pro', 'h8 a1 l8 i8', '0101', 0],
  ['swap', 'a1 b1 c1 keep d1', '00011', 0],
  ['swap', 'a1 b1 c1 swap d1', '00010', 1],
  ['swap2', 'a1 b1 c1 swap d1', '00010', 1],
  ['swap2', 'a1 b1 c1 add-two d1 e1 keep f1', '00011101', 0],
  ['swap2', 'a1 b1 c1 add-two d1 e1 swap f1', '00011100', 1],
  ['rif', 'h8 h9 j10 swap a1 offer:g7 offer:g8 choose:g8 b1', '000101100', 1],
  ['yamaguchi', 'h8 h9 j10 declare:1 keep a1 offer:g7 choose:g7 b1', '000011011', 0],
  [
    'soosyrv-8',
    'h8 h9 j10 swap a1 declare:2 swap offer:g7 offer:g8 choose:g7 b1',
    '00010010011',
    0,
  ],
  ['taraguchi-10', 'h8 swap h9 swap j10 swap k11 swap l12 swap a1', '01010101010', 1],
  ['taraguchi-10', 'h8 keep h9 keep j10 keep k11 keep l12 keep a1', '01100110011', 0],
  [
    'taraguchi-10',
    `h8 keep h9 keep j10 keep k11 offer-ten ${TEN_OFFERS} choose:a2 a1`,
    '01100110000000000011',
    0,
  ],
] as const)('%s: %s', (opening, script, seats, black) => {
  const game = play(renju(opening), script);
  expect(actors(game)).toBe(seats);
  expect(game.black).toBe(black);
  expect(game.offers).toEqual([]);
  expect(game.position.stones.size).toBe(game.moves.length);
  expect(nextStep(game)).toMatchObject({
    kind: 'move',
    inOpening: false,
    colour: 'black',
    seat: black,
  });
});

test.each([
  ['pro', 'h8 a1', 200 - 1],
  ['long-pro', 'h8 a1', 176 - 1],
  ['rif', 'h8', 8],
  ['rif', 'h8 h9', 23],
  ['taraguchi-10', 'h8 keep h9 keep j10 keep', 46],
  ['taraguchi-10', 'h8 keep h9 keep j10 keep k11 keep', 77],
] as const)('%s after %s allows %i points', (opening, script, count) => {
  expect(playablePoints(play(renju(opening), script))).toHaveLength(count);
});

test('renju starts on the centre by default, where the board has one', () => {
  expect(refusalOf(start({ rule: 'renju' }), 'h9')?.code).toBe('wrong-zone');
  expect(start({ rule: 'renju', size: 20 }).settings.opening).toBe('free');
});

test('a symmetric fifth move is refused, and only an offer can be chosen', () => {
  const game = play(renju('rif'), 'h8 h9 h10 keep i9 offer:i8');
  expect(nextStep(game)).toEqual({ kind: 'offer', seat: 0, count: 2, remaining: 1 });
  expect(refusalOf(game, 'offer:i10')).toEqual({
    code: 'symmetric-offer',
    point: 'i10',
    sameAs: 'i8',
  });
  expect(refusalOf(game, 'offer:i8')?.code).toBe('symmetric-offer');
  expect(refusalOf(play(game, 'offer:g9'), 'choose:a1')?.code).toBe('not-offered');
});

test.each([0, 9, 1.5])('Soosyrv-8 refuses a declaration of %d', (count) => {
  const game = play(renju('soosyrv-8'), 'h8 h9 h10 keep i9');
  expect(refusalOf(game, `declare:${count}`)).toEqual({ code: 'bad-count', min: 1, max: 8 });
});

test('only Swap2 can add two stones', () => {
  expect(refusalOf(play(renju('swap'), 'a1 b1 c1'), 'add-two')?.code).toBe('wrong-step');
});

test('an opening rule needs a board that it fits', () => {
  expect(openingRulesFor('renju', 20)).toEqual(['free', 'swap', 'swap2']);
  expect(openingRulesFor('caro', 5)).toEqual(['free', 'centre', 'swap', 'swap2']);
  expect(openingRulesFor('caro', 7)).toEqual(['free', 'centre', 'pro', 'swap', 'swap2']);
  expect(openingRulesFor('standard', 15)).toHaveLength(6);
  expect(openingRulesFor('renju', 15)).toHaveLength(10);
});
