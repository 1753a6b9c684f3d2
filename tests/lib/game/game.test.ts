import { describe, expect, test } from 'vitest';
import { createGame, rematchSettings } from '../../../lib/game/game.ts';
import { canUndo, replay, undo } from '../../../lib/game/history.ts';
import { markedFouls, nextStep, playablePoints } from '../../../lib/game/step.ts';
import { play, refusalOf, start } from './play.ts';

const BLACK_WINS = 'h8 a1 i8 a2 j8 a3 k8 a4 l8';

test('a five ends the game', () => {
  const game = play(start(), BLACK_WINS);
  expect(game.result).toEqual({ reason: 'five', winner: 0, line: ['h8', 'i8', 'j8', 'k8', 'l8'] });
  expect(nextStep(game)).toBeUndefined();
  expect(refusalOf(game, 'a5')).toEqual({ code: 'game-over' });
});

test.each([
  ['h8', 1, 'occupied'],
  ['p1', 1, 'off-board'],
  ['i9', 0, 'not-your-turn'],
  ['swap', 1, 'wrong-step'],
  ['pass', 1, 'cannot-pass'],
  ['claim', 1, 'no-foul'],
  ['accept-draw', 1, 'no-draw-offer'],
  ['timeout', 1, 'time-left'],
] as const)('after h8, %s by seat %i is refused as %s', (word, seat, code) => {
  expect(refusalOf(play(start(), 'h8'), word, { seat })?.code).toBe(code);
});

test.each([
  [{ size: 4 }, 'bad-board'],
  [{ rule: 'go' as never }, 'bad-rule'],
  [{ opening: 'rif' }, 'bad-opening'],
  [{ setUp: 'h8', opening: 'swap' }, 'bad-opening'],
  [{ setUp: 'a1a2a3a4a5//w' }, 'finished-position'],
  [{ clocks: [{ kind: 'none' }, { kind: 'per-move', moveMs: NaN }] }, 'bad-clock'],
] as const)('%j cannot start a game', (settings, code) => {
  expect(createGame(settings, 0)).toMatchObject({ ok: false, error: { code } });
});

test('the starter of a set-up position holds the side to move', () => {
  expect(nextStep(start({ setUp: 'h8h7/i9/w' }))).toMatchObject({ seat: 0, colour: 'white' });
});

test.each(['resign', 'abandon'])('%s loses, even out of turn', (reason) => {
  expect(play(start(), reason, { seat: 1 }).result).toEqual({ reason, winner: 0 });
});

test('a rematch alternates the start', () => {
  const first = play(start(), BLACK_WINS);
  const second = play(start(rematchSettings(first)), BLACK_WINS);
  expect([first.result?.winner, second.result?.winner]).toEqual([0, 1]);
});

describe('fouls', () => {
  const TO_A_DOUBLE_THREE = 'h8 a1 i8 a3 j9 a5 j10 a7';
  const before = (fouls: 'blocked' | 'loses' | 'claimed') =>
    play(start({ rule: 'renju', fouls }), TO_A_DOUBLE_THREE);

  test('are marked and unplayable by default', () => {
    const game = play(start({ rule: 'renju' }), TO_A_DOUBLE_THREE);
    expect(markedFouls(game)).toEqual(['j8']);
    expect(playablePoints(game)).not.toContain('j8');
    expect(refusalOf(game, 'j8')).toMatchObject({
      code: 'forbidden',
      foul: { kind: 'double-three' },
    });
  });

  test('can lose at once', () => {
    expect(markedFouls(before('loses'))).toEqual([]);
    expect(play(before('loses'), 'j8').result).toMatchObject({
      reason: 'foul',
      winner: 1,
      foul: { point: 'j8' },
    });
  });

  test('can be claimed, by White alone', () => {
    const game = play(before('claimed'), 'j8');
    expect(game.result).toBeUndefined();
    expect(refusalOf(game, 'claim', { seat: 0 })?.code).toBe('not-your-turn');
    expect(play(game, 'claim').result).toMatchObject({ reason: 'foul', winner: 1 });
  });

  test('lapse if White moves, and the stone stays', () => {
    const game = play(before('claimed'), 'j8 a9');
    expect(game.lapsed?.point).toBe('j8');
    expect(game.position.stones.get('j8')).toBe('black');
    expect(refusalOf(play(game, 'o1'), 'claim')?.code).toBe('no-foul');
  });
});

describe('draws', () => {
  test('two passes in a row', () => {
    const game = play(start({ rule: 'renju' }), 'h8 h9 h10 pass a1 pass');
    expect(game.result).toBeUndefined();
    expect(play(game, 'pass').result).toEqual({ reason: 'passes' });
  });

  test('an offer outlives its own move, and only the other seat can accept it', () => {
    const game = play(start(), 'offer-draw h8');
    expect(refusalOf(game, 'accept-draw', { seat: 0 })?.code).toBe('no-draw-offer');
    expect(play(game, 'accept-draw').result).toEqual({ reason: 'agreement' });
    expect(play(game, 'i9').drawOffer).toBeUndefined();
  });

  test('a declined offer cannot be repeated on the same move', () => {
    const game = play(play(start(), 'offer-draw'), 'decline-draw', { seat: 1 });
    expect(refusalOf(game, 'offer-draw')?.code).toBe('draw-already-offered');
    expect(refusalOf(play(game, 'h8 i9'), 'offer-draw')).toBeUndefined();
  });

  test('a dead position', () => {
    const game = play(start({ size: 5 }), 'a1 b1 b3 c2 c5 d4 d2 e5 e4 a3 c3 a5');
    expect(game.result).toEqual({ reason: 'dead-position' });
  });

  test('a full board', () => {
    const game = start({ size: 5, setUp: 'a1b1c1d1c2d2a3b3e3c4d4a5b5e5/a2b2e2c3d3a4b4e4c5d5/w' });
    expect(play(game, 'e1').result).toEqual({ reason: 'full-board' });
  });
});

describe('undo', () => {
  test("goes back to a seat's own last move", () => {
    const game = play(start(), 'h8 i9 h7 h9');
    expect(undo(game, 0).moves).toEqual(['h8', 'i9', 'h7']);
    expect(undo(game, 0, 0).moves).toEqual(['h8', 'i9']);
  });

  test('does nothing for a seat that has not acted', () => {
    const game = play(start(), 'h8');
    expect(canUndo(game, 1)).toBe(false);
    expect(undo(game, 0, 1)).toBe(game);
  });

  test('replay gives every position', () => {
    const games = replay(play(start(), 'h8 i9'));
    expect(games.map(({ position }) => position.stones.size)).toEqual([0, 1, 2]);
  });
});
