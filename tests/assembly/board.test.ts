import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellOf, colourNumber, FIXED_BYTES, THREAD_BYTES } from '../../lib/engine/core.ts';
import { wouldWin } from '../../lib/rules/five.ts';
import { forbiddenPoints } from '../../lib/rules/foul.ts';
import { afterMove } from '../../lib/rules/position.ts';
import { RULES } from '../../lib/rules/rule.ts';
import { debugCore, emptyPoints, THREAT } from './debug-core.ts';
import { crowdedPositions, fixtureRows, positionOf } from './positions.ts';

test('the host and the core agree on the layout of memory', async () => {
  const { exports } = await debugCore('freestyle');
  expect([exports.fixedBytes(), exports.threadBytes()]).toEqual([FIXED_BYTES, THREAD_BYTES]);
});

describe('renju fouls', async () => {
  const core = await debugCore('renju');

  test('are those of every known position', () => {
    const rows = fixtureRows('fouls.tsv');
    expect(rows).toHaveLength(2000);
    for (const [moves, points = ''] of rows) {
      const position = positionOf(moves);
      core.load(position);
      expect(core.fouls(position).sort(), moves).toEqual(points.split(' ').filter(Boolean).sort());
    }
  });

  test("are the referee's", () => {
    let fouls = 0;
    const property = fc.property(crowdedPositions('renju', 12), (position) => {
      core.load(position);
      fouls += core.fouls(position).length;
      expect(core.fouls(position).sort()).toEqual(forbiddenPoints(position).sort());
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
    expect(fouls).toBeGreaterThan(30);
  });
});

describe.each(RULES)('under %s', async (rule) => {
  const [core, recount] = [await debugCore(rule), await debugCore(rule)];

  test("the points that make five are the referee's", () => {
    const property = fc.property(crowdedPositions(rule, 12), (position) => {
      core.load(position);
      for (const colour of ['black', 'white'] as const) {
        const wins = emptyPoints(position).filter((point) =>
          wouldWin(position, rule, point, colour),
        );
        expect(core.cellsMaking(colourNumber(colour), THREAT.five)).toEqual(wins);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
  });

  test('making and undoing moves leaves what a recount finds', () => {
    const step = fc.record({ undo: fc.boolean(), choice: fc.nat(500), evaluate: fc.boolean() });
    const steps = fc.array(step, { minLength: 8, maxLength: 24 });
    const property = fc.property(crowdedPositions(rule), steps, (start, walk) => {
      const history = [start];
      core.load(start);
      for (const { undo, choice, evaluate } of walk) {
        const empty = emptyPoints(history.at(-1)!);
        if (undo && history.length > 1) {
          history.pop();
          core.exports.leaveMove();
        } else if (empty.length > 0) {
          const point = empty[choice % empty.length];
          history.push(afterMove(history.at(-1)!, point));
          core.exports.makeMove(cellOf(point));
        }
        const position = history.at(-1)!;
        recount.load(position);
        expect(core.snapshot(position)).toBe(recount.snapshot(position));
        // Only sometimes, because the evaluation catches up lazily.
        if (evaluate) expect(core.exports.evaluate()).toBe(recount.exports.evaluate());
      }
    });
    fc.assert(property, { seed: 3, numRuns: 25 });
  });
});
