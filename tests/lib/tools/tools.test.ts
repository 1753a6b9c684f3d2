import { describe, expect, test } from 'vitest';
import { nextStep } from '../../../lib/game/step.ts';
import { forbiddenPoints } from '../../../lib/rules/foul.ts';
import { afterMove, emptyPoints } from '../../../lib/rules/position.ts';
import { findBalance } from '../../../lib/tools/balance.ts';
import { listDefences } from '../../../lib/tools/defences.ts';
import { gradeMoves, type Grade } from '../../../lib/tools/grade.ts';
import { play, start } from '../game/play.ts';
import { realEngine } from '../players/real-engine.ts';
import { positionOf } from '../rules/diagram.ts';

const engine = realEngine();
const ask = (position: string, nodes = 20_000) =>
  ({ position, rule: 'renju', limits: { nodes } }) as const;
const pointsOf = (grades: readonly Grade[]) =>
  grades.flatMap(({ move, twins }) => [move, ...twins]).sort();

describe('gradeMoves', () => {
  test.each(['h8 h9 h10 i9', 'h8 h9 i9 i8', 'h8 i9 j10 g7', 'h8 h9 h6 h7', 'h8 i9 j8 i7'])(
    'the referee accepts its best ten after %s as offers',
    async (stones) => {
      const { moves } = await gradeMoves(engine(), ask(stones, 5000));
      const opening = stones.split(' ').join(' keep ');
      const offers = moves.slice(0, 10).map(({ move }) => `offer:${move}`);
      const game = play(
        start({ rule: 'renju', opening: 'taraguchi-10' }),
        [opening, 'offer-ten', ...offers].join(' '),
      );
      expect(nextStep(game)?.kind).toBe('choose');
    },
  );

  test('each move near the stones stands once, the best first', async () => {
    const request = ask('h8i9j8i7');
    const { moves, ungraded, nodes } = await gradeMoves(engine(), request);
    const near = (await engine().policy(request)).map(({ move }) => move);
    expect(pointsOf(moves.flatMap((each) => [each, ...each.alike]))).toEqual(near.sort());
    const rates = moves.map(({ winRate }) => winRate);
    expect(rates).toEqual(rates.toSorted((a, b) => b - a));
    expect([ungraded, nodes]).toEqual([[], 20_000]);
  });

  test('a mirror of the board makes a twin, and a mirror of the stones alone a move alike', async () => {
    const { moves } = await gradeMoves(engine(), ask('h8i9j8i7', 5000));
    const grades = moves.map((each) => [each, ...each.alike]);
    const group = grades.find((each) => pointsOf(each).includes('h9'))!;
    expect(group.map((each) => pointsOf([each]).join()).sort()).toEqual(['h7,h9', 'j7,j9']);
  });

  test('a proof does not spread to the same shape beside the edge', async () => {
    const { moves } = await gradeMoves(engine(), ask('b8c8d8/c12c4/b'));
    expect(moves[0]).toMatchObject({ move: 'e8', twins: [], winIn: 3, winRate: 1 });
    expect(moves[0].alike.map(({ move }) => move)).toEqual(['a8']);
    expect(moves[0].alike[0].winIn).not.toBe(3);
  });

  test('a five wins in 1, and a move that leaves one loses in 2', async () => {
    const { moves } = await gradeMoves(engine(), ask('b2c2d2e2/a2h8h9h10h11/b'));
    expect(moves[0]).toMatchObject({ move: 'f2', winIn: 1, line: ['f2'] });
    expect(new Set(moves.slice(1).map(({ winIn }) => winIn))).toEqual(new Set([-2]));
  });

  test('fouls and excluded points are left out, even as twins', async () => {
    const position = 'f8g8h9h10/a1c1e1g1/b';
    expect(forbiddenPoints(positionOf(position))).toContain('h8');
    expect(pointsOf((await gradeMoves(engine(), ask(position))).moves)).not.toContain('h8');
    const { moves } = await gradeMoves(engine(), { ...ask('h8', 2000), exclude: ['h9', 'i8'] });
    expect(moves.map((each) => pointsOf([each]))).toContainEqual(['g8', 'h7']);
  });

  test('the last point of a board is a draw, and needs no limit', async () => {
    const position = 'a1b1e1c2d2a3b3e3c4d4a5b5/c1d1a2b2e2c3d3a4b4e4c5d5/b';
    const { moves } = await gradeMoves(engine(), {
      position,
      size: 5,
      rule: 'freestyle',
      limits: {},
    });
    expect(moves).toEqual([
      { move: 'e5', twins: [], alike: [], winRate: 0.5, line: ['e5'], depth: 1 },
    ]);
  });
});

describe('listDefences', () => {
  test('an open three has two defences, and a four only delays it', async () => {
    const position = 'g8h8i8a5/a1a2a3h9i7/w';
    const request = { ...ask(position), rule: 'freestyle' } as const;
    const { threat, defences, losing } = await listDefences(engine(), request);
    expect(threat).toMatchObject({ result: 'win', mode: 'vcf' });
    expect(defences.map(({ move, effect }) => `${move} ${effect}`).sort()).toEqual([
      'f8 stops',
      'j8 stops',
    ]);
    expect(losing).toHaveLength(emptyPoints(positionOf(position)).length - 2);

    const withFours = { ...request, position: 'g8h8i8/a1a2a3h9i7/w' };
    const delays = (await listDefences(engine(), withFours)).defences.filter(
      ({ effect }) => effect === 'delays',
    );
    expect(pointsOf(delays)).toEqual(['a4', 'a5']);
  });

  test('the solver confirms the losses to a threat that starts with a three', async () => {
    const position = positionOf('c4d4e5e6/d5c3f6h1/w', 8);
    const request = { position, rule: 'freestyle', limits: { nodes: 60_000 } } as const;
    const { threat, defences, losing } = await listDefences(engine(), request);
    expect(threat).toMatchObject({ result: 'win', mode: 'vct' });
    expect(defences.length).toBeGreaterThan(0);
    expect(losing.length).toBeGreaterThan(30);
    for (const point of losing.slice(-10)) {
      const after = { ...request, position: afterMove(position, point), shorten: false };
      expect((await engine().solve({ ...after, mode: 'vct' })).result).toBe('win');
    }
  });

  test('a limit that is too short calls nothing lost or stopped', async () => {
    const found = await listDefences(engine(), ask('h8i9h9', 1));
    expect([found.defences, found.losing]).toEqual([[], []]);
    expect(found.ungraded).toHaveLength(222);
  });
});

describe('findBalance', () => {
  test.each([
    [1, 0.5],
    [2, 0.5],
    [1, 0.75],
  ] as const)('%i stones bring the rate near %f', async (stones, target) => {
    // What earlier tests left in the table would change which pairs look even.
    await engine().clear();
    const request = { ...ask('h8i9', 150_000), stones, target };
    const [{ moves, winRate }] = (await findBalance(engine(), request)).choices;
    expect(moves).toHaveLength(stones);
    expect(Math.abs(winRate - target)).toBeLessThan(0.1);
    const [line] = (await engine().search(ask(`h8i9${moves.join('')}`))).lines;
    const checked = stones === 1 ? 1 - line.winRate : line.winRate;
    expect(Math.abs(checked - target)).toBeLessThan(0.25);
  });

  test('a pair does not go on after a five', async () => {
    const request = { ...ask('b2c2d2e2/a2h8/b', 3000), stones: 2 } as const;
    const { choices } = await findBalance(engine(), request);
    expect(choices[0].moves[1]).toBe('f2');
  });
});

describe.each([gradeMoves, listDefences, findBalance])('%o', (tool) => {
  test('without limits it reports until it is aborted', async () => {
    const controller = new AbortController();
    let reports = 0;
    const { nodes } = await tool(
      engine(),
      { ...ask('g8h8i8/h9i7/w'), limits: {} },
      { signal: controller.signal, onProgress: () => ++reports && controller.abort() },
    );
    expect(reports).toBe(1);
    expect(nodes).toBeGreaterThan(0);
  });

  test('a limit of depth alone ends it', async () => {
    const found = await tool(engine(), { ...ask('h8'), size: 9, limits: { depth: 1 } });
    expect(JSON.stringify(found).match(/"depth":\d+/g)).toSatisfy((all: string[]) =>
      all.every((each) => each === '"depth":2'),
    );
  });

  test.each([
    [{ position: 'h8h8' }, 'bad-position'],
    [{ position: 'a1b1c1d1e1/a3/w' }, 'game-over'],
    [{ limits: { clock: { remainingMs: 3 } } }, 'bad-option'],
    [{ exclude: ['z99'] }, 'bad-option'],
  ])('it refuses %j', async (change, code) => {
    await expect(tool(engine(), { ...ask('h8'), ...change } as never)).rejects.toMatchObject({
      code,
    });
  });
});
